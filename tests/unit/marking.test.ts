import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { loadCourse } from '../../src/course/courses.ts';
import { scenarioId } from '../../src/course/exercise.ts';
import { workKey } from '../../src/course/work.ts';
import { paperOf } from '../../src/marking/paper.ts';
import { readAnswers, readLinks } from '../../src/marking/read-answers.ts';
import { commonFailures, marksCsv, rowsOf } from '../../src/marking/sheet.ts';
import { openSubject } from '../../src/marking/subject.ts';
import { submissionOf } from '../../src/marking/submission.ts';
import { encodeLink } from '../../src/scenario/link.ts';
import { marked } from '../support/class.ts';
import { answerOf, DOUBLE, QUAD, RIGHT, SMALL } from '../support/small-assignment.ts';

const subject = await openSubject({ scenario: SMALL });
const markedAnswer = (scenario) => marked(subject, { scenario });
const workOn = (files, passed) => ({
  version: 1,
  files,
  updatedAt: 1,
  passed: passed && { files: passed, updatedAt: 1 },
});

describe('marking', () => {
  test('carries what passed into later steps, and nothing else', async () => {
    expect((await markedAnswer(answerOf('A'))).statuses).toEqual(['passed', 'passed', 'passed']);
    const own = { 'quad.ts': 'export const quad = (n) => n * 4;' };
    const answers = [{ 'double.ts': 'throw 1;' }, own];
    expect((await markedAnswer(answerOf('B', answers))).statuses).toEqual([
      'failed',
      'passed',
      'missing',
    ]);
  });

  test('takes only the editable files, and flags a changed copy', async () => {
    const empty = `import { test } from './testing.ts'; test('a', () => {});`;
    const answer = answerOf('C', [{ 'marks.test.ts': empty }, { 'quad.ts': QUAD }]);
    Object.assign(answer.steps[1], { code: { 'marks.test.ts': empty }, expect: {} });
    const { statuses, paper } = await markedAnswer(answer);
    expect(statuses).toEqual(['failed', 'failed', 'missing']);
    expect(paper.changes).toBe('code, expect in step 2');
  });

  test('a file that was carried on is no more trusted than one that is being edited', async () => {
    const sly = `${DOUBLE} require('./testing.ts'); require('node:test').beforeEach((t) => t.todo());`;
    const answer = answerOf('D', [
      undefined,
      { 'quad.ts': QUAD.replace('double(n)', 'n'), 'double.ts': sly },
    ]);
    const { marks } = await markedAnswer(answer);
    expect(marks[1].results[0].failure.actual).toMatch(
      /node:test, outside the tests, is not available/,
    );
  });

  test('finds steps that were reordered, and tells a new wording from a change', async () => {
    const answer = answerOf('E');
    const { statuses, paper } = await markedAnswer({
      ...answer,
      steps: answer.steps.toReversed().map((step) => ({ ...step, brief: 'Old.' })),
    });
    expect(statuses).toEqual(['passed', 'passed', 'passed']);
    expect(paper).toMatchObject({ notes: ['Their copy is worded differently.'] });
    expect(paper.changes).toBeUndefined();
  });

  test('gives nothing for an answer to another assignment', async () => {
    const other = { ...SMALL, title: 'Week 9', steps: [{ ...SMALL.steps[0], title: 'Other' }] };
    const { statuses, paper } = await markedAnswer(answerOf('F', RIGHT, other));
    expect(statuses).toEqual(['missing', 'missing', 'missing']);
    expect(paper.notes).toEqual(['It belongs to “Week 9”, which has none of your steps.']);
    const renamed = await markedAnswer({ ...answerOf('F'), title: 'Week 9' });
    expect(renamed.paper.changes).toBe('it is called “Week 9”');
  });

  test('marks a lone exercise, from an answer or a progress file', async () => {
    const exercise = {
      version: 1,
      ...SMALL.steps[0],
      code: { ...SMALL.code, ...SMALL.steps[0].code },
    };
    const lone = await openSubject({ scenario: exercise });
    const work = {
      [workKey.exercise(scenarioId(exercise))]: {
        ...workOn(RIGHT[0]),
        title: exercise.title,
        source: JSON.stringify(exercise),
      },
    };
    for (const contents of [{ scenario: { ...exercise, answer: RIGHT[0] } }, { work }])
      expect(await marked(lone, contents)).toMatchObject({
        statuses: ['passed'],
        paper: { notes: [] },
      });
  });

  test('checks a progress file afresh, whatever it claims', async () => {
    const { steps } = await loadCourse('first-agent');
    const [first, second, third] = steps.filter(({ edit }) =>
      edit.every((name) => name.endsWith('.ts')),
    );
    const broken = (step) => ({ [step.edit[0]]: 'throw 1;' });
    const work = Object.fromEntries(
      [
        [first, workOn(first.solution)],
        [second, workOn(broken(second), second.solution)],
        [third, workOn(broken(third), broken(third))],
      ].map(([step, each]) => [workKey.step('first-agent', step.id), each]),
    );
    const { marks } = await marked(await openSubject({ course: 'first-agent' }), { work });
    expect(marks.filter(({ status }) => status !== 'missing')).toMatchObject([
      { status: 'passed', attempt: 0 },
      { status: 'passed', attempt: 1 },
      { status: 'failed' },
    ]);
    expect(paperOf(subject, { work }).notes).toEqual([
      'This progress file has no work on “Numbers”.',
    ]);
  });

  test('refuses someone’s answer as the teacher’s copy', async () => {
    await expect(openSubject({ scenario: answerOf('A') })).rejects.toThrow(/Open your own copy/);
  });
});

test('the CSV keeps accents, holds no formula, and says what is odd', async () => {
  const papers = [];
  for (const [from, student, answers] of [
    ['b.json', 'Zoë', RIGHT.slice(0, 1)],
    ['a.json', 'zoe\u0308', [{ 'double.ts': '' }]],
    ['c.json', '=SUM(1, "2")', [{ 'double.ts': '' }]],
    ['d.json', 'Typo', [{ 'double.ts': 'export const (' }]],
  ]) {
    const submission = submissionOf(from, { scenario: answerOf(student, answers) }, student);
    papers.push({ submission, ...(await marked(subject, submission.contents)) });
  }
  const damaged = submissionOf('@late.json', { problem: 'It is empty.' });
  const rows = rowsOf([
    ...papers,
    { submission: damaged, paper: paperOf(subject, damaged.contents) },
  ]);
  expect(marksCsv(subject, rows).split('\r\n')).toEqual([
    '\uFEFFstudent,Double,Quad,Round,passed,of,notes',
    "'@late,,,,,3,Not marked yet. It could not be read. It is empty.",
    `"'=SUM(1, ""2"")",failed,missing,missing,0,3,`,
    'Typo,failed,missing,missing,0,3,',
    'zoë,failed,missing,missing,0,3,Another answer has the same name. This one is from a.json.',
    'Zoë,passed,missing,missing,1,3,Another answer has the same name. This one is from b.json.',
    '',
  ]);
  expect(commonFailures(rows).map(({ title, rows }) => [title, rows.length])).toEqual([
    ['Double works', 2],
    ['The code does not compile', 1],
  ]);
});

describe('reading', () => {
  const json = (student) => JSON.stringify(answerOf(student), null, 2);
  const link = (student) => `https://example.org/#/s/${encodeLink(answerOf(student))}`;
  const zip = (files) =>
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, each]) => [
          name,
          typeof each === 'string' ? strToU8(each) : each,
        ]),
      ),
    );
  const summary = ({ student, contents }) =>
    'problem' in contents ? `${student}: ${contents.problem}` : student;

  async function read(path, content) {
    const blob = new Blob([content]);
    const found = [];
    for await (const each of readAnswers({ path, size: blob.size, read: async () => blob }))
      found.push(summary(each));
    return found;
  }

  test('a learning platform’s zip, with all that students put in one', async () => {
    const found = await read(
      'week 1.zip',
      zip({
        'Ana Pérez_41_assignsubmission_file/a.json': json(undefined),
        'Bo_42_assignsubmission_onlinetext/onlinetext.html': `<p><a href="${link('Bo')}">${link('Bo').slice(0, 60)}…</a></p>`,
        'cy_43_link.html': `<meta http-equiv="Refresh" content="0; url=${link('Cy')}" /><a href="${link('Cy')}">Here</a>`,
        'di.json.txt': Buffer.from(`\uFEFF${json('Di').replaceAll('\n', '\r\n')}`, 'utf16le'),
        'ed.zip': zip({ 'work/answer.json': json('Ed'), '__MACOSX/work/._answer.json': 'x' }),
        'fay.url': `[InternetShortcut]\r\nURL=${link('Fay')}\r\n`,
        '../gil.json': json('Gil'),
        'hal.json': json('Hal').slice(0, -50),
        'ida.pdf': '%PDF',
        'jo.zip': zip({ 'more.zip': zip({ 'a.json': json('Jo') }) }),
        '.DS_Store': 'x',
      }),
    );
    expect(found).toEqual([
      ...['Ana Pérez', 'Bo', 'Cy', 'Di', 'Ed', 'Fay', 'Gil'],
      expect.stringMatching(/^hal: Line \d+/),
      expect.stringMatching(/^ida: Files of this kind are not read/),
      expect.stringMatching(/^jo.*only two deep/),
    ]);
  });

  test('two students of one name in Moodle are two, even with the same answer', () => {
    const idIn = (path) => submissionOf(path, { scenario: answerOf('Jo') }, 'Jo').id;
    expect(idIn('Jo_1_assignsubmission_file/a.json')).not.toBe(
      idIn('Jo_2_assignsubmission_file/a.json'),
    );
    expect(idIn('a.json')).toBe(idIn('a (1).json'));
  });

  test('a damaged entry spoils no other, and a damaged zip says so', async () => {
    const packed = zip({ 'a.json': json('A'), 'b.json': json('B') });
    expect(await read('all.zip', packed.slice(0, -30))).toEqual([
      'all: The zip is damaged or cut short.',
    ]);
    packed[60] ^= 1;
    expect(await read('all.zip', packed)).toEqual([
      expect.stringMatching(/^a: It is damaged/),
      'B',
    ]);
  });

  test.each([
    [100, /It is damaged/],
    [2 ** 30, /larger than 64 MB/],
  ])('an entry that claims to have %d bytes is not believed', async (claimed, message) => {
    const packed = Buffer.from(zip({ 'a.json': ' '.repeat(2 ** 22), 'b.json': json('B') }));
    packed.writeUInt32LE(claimed, 22);
    packed.writeUInt32LE(claimed, packed.indexOf('PK\x01\x02') + 24);
    expect(await read('all.zip', packed)).toEqual([expect.stringMatching(message), 'B']);
  });

  test('a zip has a limit on its entries', async () => {
    const many = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [index, '']));
    expect(await read('all.zip', zip(many))).toEqual([
      expect.stringMatching(/more than 5,000 entries/),
    ]);
  });

  test('links, as lists and mail leave them', () => {
    const wrapped = (text) => text.replace(/.{72}/g, '$&\r\n> ');
    const text = [
      `Ana: ${link('Ana')}, and <${link('Bo')}>.`,
      link('Cy'),
      'Dee',
      `> ${wrapped(link('Dee'))}`,
      'Thanks',
      '',
      `https://mail.example/?url=${encodeURIComponent(link('Ed'))}&data=1`,
      link('Fay').slice(0, -40),
      link('Gil'),
    ].join('\n');
    expect([...readLinks(text, (nth) => `link ${nth}`)].map(summary)).toEqual([
      ...['Ana', 'Bo', 'Cy', 'Dee', 'Ed'],
      expect.stringMatching(/^link 6: This link is cut short/),
      'Gil',
    ]);
  });
});
