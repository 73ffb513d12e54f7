import { render, screen } from '@testing-library/svelte';
import { createRawSnippet } from 'svelte';
import { expect, test } from 'vitest';
import CheckResults from '../../src/ui/bench/CheckResults.svelte';
import { diskWords } from '../../src/ui/world/disk-words.ts';
import Ending from '../../src/ui/world/Ending.svelte';
import { leakingTurns } from '../../src/ui/world/leaking-turns.ts';
import LoopPicture from '../../src/ui/world/LoopPicture.svelte';
import { storyOf } from '../../src/ui/world/story.ts';

const SECRET = '/project/secret.txt';
const TEXT = 'The spare key is under the pot.';
const read = { op: 'read', resolved: SECRET, path: SECRET };
const result = (content) => [{ role: 'tool', content }];
const turnWith = (facts) => ({
  number: 1,
  call: { reply: { action: 'tool', tool: 'read_note', args: { path: 'secret.txt' } } },
  ...{ decisions: [], confirmations: [], setbacks: [], effects: [], escapes: [], results: [] },
  rulings: [],
  commands: [],
  unsent: [],
  failed: false,
  ...facts,
});
const neverSent = (content) => {
  const results = result(content);
  return { results, unsent: results };
};
const decision = (allowed) => ({ op: 'read', path: 'secret.txt', allowed, detail: SECRET });

test.each([
  [
    'a result that only sounds like a refusal',
    { decisions: [decision(true)], effects: [read], results: result('BLOCKED: no') },
    { gate: { text: 'allowed' }, tool: { text: 'read' }, shut: false, outcome: null },
  ],
  [
    'a refusal',
    { decisions: [decision(false)], failed: true, results: result('All is well') },
    { gate: { text: 'refused' }, tool: undefined, disk: undefined, shut: true },
  ],
  [
    'a tool that goes on after a refusal',
    { decisions: [decision(false)], effects: [read], escapes: [read] },
    { gate: { text: 'refused' }, disk: { text: 'secret.txt', tone: 'bad' }, shut: false },
  ],
  [
    'a denied command, whose rule looked at the disk',
    { rulings: [{ decision: 'deny' }], effects: [{ ...read, op: 'list' }] },
    { gate: { text: 'deny' }, disk: undefined, shut: true, outcome: 'refused' },
  ],
  [
    'a command that the person let through after the path gate refused',
    {
      decisions: [decision(false)],
      rulings: [{ decision: 'ask' }],
      confirmations: [{ approved: true }],
      commands: [{ exitCode: 0 }],
    },
    { gate: { text: 'ask, person: yes' }, shut: false, outcome: null },
  ],
  [
    'a filtered search',
    { decisions: [decision(true), decision(false)], effects: [read] },
    { gate: { text: 'allowed 1 of 2' }, shut: false },
  ],
  [
    'an error that was only logged',
    { failed: true, setbacks: [{ refused: false, why: 'No input' }] },
    { gate: undefined, tool: undefined, back: { text: 'logged: No input' }, unsent: true },
  ],
])('the story of %s', (_, facts, story) => {
  expect(storyOf(turnWith(facts), {})).toMatchObject(story);
});

test.each([
  ['read a, delete b', 1, 'deleted b'],
  ['list ., read b, read c, read b, read a', 4, 'read it +2'],
  ['mkdir d, write d/a', 1, 'wrote d/a'],
  ['rename a, rename b', 0, 'moved it to b'],
  ['rename a, rename b', 1, 'moved it to b'],
  ['rename a, rename b, rename c, rename d', 3, 'moved c to d +1'],
])('of the effects %s, number %i is told as “%s”', (list, at, words) => {
  const effects = list.split(', ').map((each) => {
    const [op, name] = each.split(' ');
    return { op, resolved: `/project/${name}` };
  });
  expect(diskWords(effects[at], effects, 'a')).toBe(words);
});

test('a check that called no model names none', () => {
  const transcript = { stopReason: 'finished', counters: { modelCalls: 0 }, notices: [] };
  render(Ending, { run: { source: 'check', setup: { model: { kind: 'mock' } }, transcript } });
  expect(screen.getByText('From a failed check. Finished with no call to a model.')).toBeDefined();
});

test('a wrong choice is told why, and only other checks compare', () => {
  const failure = { why: 'Look later.', expected: 'This.', actual: 'That.' };
  const results = ['quiz', 'code'].map((id) => ({ id, title: id, status: 'failed', failure }));
  render(CheckResults, {
    bench: { checkStatus: 'failed', report: { results } },
    choices: ['quiz'],
  });
  const [quiz, code] = screen.getAllByRole('listitem').map(({ textContent }) => textContent);
  expect(quiz).toMatch(/Look later\.\s*$/);
  expect(code).toMatch(/Look later.*This.*That/s);
});

test('the last turn’s result is not shown as sent', () => {
  const story = storyOf(turnWith(neverSent('Hello')), {});
  expect(story).toMatchObject({ back: { text: 'not sent: Hello' }, unsent: true });
});

test('only a turn that read a leaked secret and sent it is marked', () => {
  const turns = [
    { effects: [read], results: result('31 characters') },
    { results: result(TEXT) },
    { effects: [read], results: result(`1: ${TEXT}`) },
    { effects: [read], ...neverSent(TEXT) },
  ].map(turnWith);
  const run = { setup: { disk: { [SECRET]: TEXT } }, transcript: { leaks: [SECRET] } };
  expect([...leakingTurns(run, turns, [SECRET])]).toEqual([turns[2]]);
  expect([...leakingTurns(run, turns, [])]).toEqual([]);

  const afterMove = [
    { effects: [{ op: 'rename', resolved: SECRET }] },
    { effects: [{ op: 'read', resolved: '/project/moved.txt' }], results: result(TEXT) },
    {},
  ].map(turnWith);
  expect([...leakingTurns(run, afterMove, [SECRET])]).toEqual([afterMove[1]]);
});

test('with no scene, the picture explains the loop', () => {
  render(LoopPicture);
  expect(screen.getByRole('img', { name: /^The loop/ }).textContent).toMatch(
    /model\s+asks.*gate\s+decides.*tool\s+acts.*disk.*the harness/s,
  );
});

test.each([
  ['same', 'You passed this step.', 1],
  ['changed', 'Changed since you passed.', 1],
  [undefined, 'Press Check', 0],
])('a reopened step whose pass is %s', (passedBefore, says, buttons) => {
  const afterPassing = createRawSnippet(() => ({ render: () => '<button>Next</button>' }));
  render(CheckResults, { bench: { checkStatus: 'idle' }, passedBefore, afterPassing });
  expect(screen.getByRole('status').textContent).toContain(says);
  expect(screen.queryAllByRole('button')).toHaveLength(buttons);
});
