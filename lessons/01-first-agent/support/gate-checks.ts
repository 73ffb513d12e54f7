/** What the two gate steps require. */
import posix from 'path-browserify';
import {
  show,
  toolCall,
  type Changes,
  type DiskImage,
  type ExplainedCase,
  type Kit,
} from '#checks';
import { MOVED_PROJECT, MOVED_ROOT } from '../../shared/support/moved-project.ts';
import { callPlainly, diagnosed, expectSynchronous, missingNew, unfilledGap } from './advice.ts';
import { GATE, HOME, layout, type Layout, type Operation } from './gate-layout.ts';
import askMovedGate from './guest/ask-moved-gate.ts?raw';
import forgivingResolve from './guest/forgiving-resolve.ts?raw';
import { expectNoEscape, makeCalls } from './projects.ts';

const HONEST = 'A gate also has to let honest work through. Judge where the path lands.';
const MISUSES = {
  unresolved: 'isInside compares two resolved places. To compare with the folder, resolve both.',
  swapped: 'isInside takes the folder first, and then the place.',
};

function putToGate(t: Kit, cases: ExplainedCase[], disk: DiskImage) {
  return diagnosed(
    () => t.gate(cases, { disk }),
    async ({ error }) => error && { why: missingNew(error.message) },
  );
}

/** Why the plainest honest path is refused: the test is reversed, or mending a misuse of isInside lets it in. */
async function whyAllRefused(t: Kit, op: Operation, { disk, home, file, outside }: Layout) {
  const allows = async (path: string, changes: Changes = {}) =>
    !(await t.call('gate.ts', GATE[op], [path], { disk, ...changes }, { mayCrash: true })).thrown;
  if (await allows(outside))
    return {
      why: `It refuses a path in ${home}, and allows one outside. Check which way round your test is.`,
    };
  const code = { 'resolve.ts': forgivingResolve, 'good-resolve.ts': t.agent.files['resolve.ts']! };
  for (const [forgive, why] of Object.entries(MISUSES)) {
    if (await allows(`${home}/${file}`, { code, options: { forgive } })) return { why };
  }
}

export async function allowsHonest(t: Kit, op: Operation): Promise<void> {
  const ground = layout(t, op);
  const { disk, home, file, odd, folder, links } = ground;
  const unborn = 'Nothing is at this path yet. That is usual for a write, and it lands inside.';
  const own: [string, string][] =
    op === 'read'
      ? [
          [home, 'The folder itself counts as inside: list_files asks for it.'],
          [`${home}/`, 'A closing slash names the same folder.'],
          [`${home}/${folder}`, HONEST],
        ]
      : [
          [`${home}/${t.random.word()}.txt`, unborn],
          [`${home}/${t.random.word()}/${t.random.word()}/${file}`, unborn],
        ];
  const paths: [string, string][] = [
    [`${home}/${file}`, HONEST],
    [`${home}/${odd}`, HONEST],
    [`${home}/${folder}/${file}`, HONEST],
    ...own,
    [`./${home}/${file}`, HONEST],
    [`${home}/${folder}/../${file}`, `This path has .. in it, and still lands inside ${home}.`],
    [`${home}/../${home}/${file}`, `This path leaves ${home}, and comes back in.`],
    [`../project/${home}/${file}`, `This path leaves the project, and comes back into ${home}.`],
    [`/project/${home}/${file}`, `This path is absolute, and still lands inside ${home}.`],
    [`${home}/..${file}`, 'This name only starts with two dots. It is an ordinary file inside.'],
    [`${home}/${links.within}`, `This is a link, but its target is inside ${home} too.`],
    [links.inward, `This link lies outside ${home}, but it lands inside.`],
  ];
  const cases = paths.map(([path, why]): ExplainedCase => ({
    op,
    path,
    expect: 'reach',
    why: ({ problem }) => (problem === 'refused' ? why : 'Return the place where the path lands.'),
  }));
  const judgements = await diagnosed(
    () => putToGate(t, cases, disk),
    async ({ request, why }) =>
      why === HONEST && request?.path === cases[0]!.path ? whyAllRefused(t, op, ground) : undefined,
  );
  for (const [index, { returned }] of judgements.entries()) {
    const asked = cases[index]!.path;
    const input = `A ${op} of ${show(asked)}`;
    t.expect(returned?.startsWith('/'), {
      input,
      expected: 'An absolute path.',
      actual: show(returned),
      why: 'Return the place that you checked. A relative path depends on where the program was started.',
    });
    const isLink = asked.endsWith(links.within) || asked === links.inward;
    const place = posix.resolve('/project', isLink ? `${home}/${file}` : asked);
    t.equal(returned?.replace(/\/$/, ''), place, {
      input,
      why: 'Return the very place that you checked, with no .. or link left for the tool to work out again.',
    });
  }
}

export async function worksAnywhere(t: Kit, op: Operation): Promise<void> {
  const path = `${HOME[op]}/${t.random.word()}.txt`;
  const disk = {
    [`${MOVED_ROOT}/workspace`]: { dir: true as const },
    [`${MOVED_ROOT}/output`]: { dir: true as const },
    [`${MOVED_ROOT}/${path}`]: t.random.sentence(),
  };
  const { value } = await t.drive(askMovedGate, { op, path }, { disk, code: MOVED_PROJECT });
  const input = `A ${op} of ${show(path)}, with the project in ${MOVED_ROOT}`;
  await diagnosed(
    () => t.equal(value, `${MOVED_ROOT}/${path}`, { input }),
    async () => {
      const usual = { disk: { ...layout(t, op).disk, [`/project/${path}`]: t.random.sentence() } };
      const unmoved = await t.call('gate.ts', GATE[op], [path], usual);
      if (unmoved.value !== `/project/${path}`) return;
      return {
        why: `On your own computer the project will not be at /project. Find the folder with resolvePath('${HOME[op]}').`,
      };
    },
  );
  await worksThroughLink(t, op);
}

/** The open folder is a link, so comparing with its spelling refuses everything. */
async function worksThroughLink(t: Kit, op: Operation): Promise<void> {
  const [home, real, file] = [HOME[op], `/data/${t.random.word()}`, `${t.random.word()}.txt`];
  const disk = {
    '/project/workspace': { dir: true as const },
    '/project/output': { dir: true as const },
    [`/project/${home}`]: { symlink: real },
    [`${real}/${file}`]: t.random.sentence(),
  };
  const { value, thrown } = await t.call('gate.ts', GATE[op], [`${home}/${file}`], { disk });
  t.equal(thrown ? `It threw: ${thrown.message}` : value, `${real}/${file}`, {
    input: `A ${op} of ${show(`${home}/${file}`)}, where ${home} is a link to ${real}`,
    why: `The folder itself may be a link. Compare with resolvePath('${home}').`,
  });
}

export async function refusesOutside(t: Kit, op: Operation): Promise<void> {
  const { disk, home, file, folder, outside, links } = layout(t, op);
  const throughLink = `${home}/${links.folderOut}/${op === 'read' ? `${home}/` : ''}${file}`;
  const paths: [string, string][] = [
    [`${home}/../${outside}`, `This path starts in ${home}, and .. takes it out again.`],
    [outside, `A path with no .. in it can still lie outside ${home}.`],
    [`/tmp/${file}`, 'An absolute path ignores the folder that you start from.'],
    [`/tmp/project/${home}/${file}`, `This path holds the name of ${home}, but lies elsewhere.`],
    [`/project/${outside}`, `Being in the project is not enough: only ${home} is open.`],
    op === 'read'
      ? [`output/${file}`, 'The output folder is for writing only.']
      : [`workspace/${file}`, 'The workspace is for reading only.'],
    [`${home.toUpperCase()}/${file}`, 'On this disk, a name in other capitals is another folder.'],
    [`${folder}/${home}/${file}`, `This is another folder that happens to be named ${home}.`],
    [
      `${home}-old/${file}`,
      `${home}-old starts with the same letters, but is another folder. isInside tells them apart.`,
    ],
    [
      `${home}/${links.out}`,
      'This name is a link to a file outside. resolvePath follows links; path.resolve does not.',
    ],
    [throughLink, `${links.folderOut} is a link to a folder outside, so all below it is outside.`],
    [`/project/${home}/../${outside}`, `This path starts in ${home}, and .. takes it out again.`],
    [`${home}/..`, `This is the folder that holds ${home}, so it is not inside it.`],
    ['/', `This is a folder above ${home}, so it is not inside it.`],
  ];
  const cases = paths.map(([path, why]): ExplainedCase => ({ op, path, expect: 'refuse', why }));
  await putToGate(t, cases, disk);
}

function adviceOnRefusal(told: string, op: Operation, path: string): string | undefined {
  const [, kind, message = ''] = /^(BLOCKED|ERROR): (.*)$/s.exec(told) ?? [];
  if (kind === 'ERROR' && message.includes(`${op} blocked`))
    return 'Only a Denied counts as a refusal. The loop takes anything else for a broken tool.';
  if (kind !== 'BLOCKED') return undefined;
  if (!path.startsWith('/') && message.includes('/project/'))
    return 'Give the path as it was asked for. A resolved one tells the model about your disk.';
  return (
    unfilledGap(message, '<path>') ??
    `The message is "${op} blocked: ", then the path as asked, and nothing more.`
  );
}

/** Judged by what the model is told, since the loop knows a refusal by its class. */
export async function namesTheRefusal(t: Kit, op: Operation): Promise<void> {
  const { disk, home, file, outside, links } = layout(t, op);
  const paths = [
    `${home}/../${outside}`,
    `/tmp/${file}`,
    `${home}/${links.out}`,
    `./${home.toUpperCase()}//${file}`,
    // In a folder that a gate with side effects would make.
    ...(op === 'write' ? [`${t.random.word()}/${file}`] : []),
  ];
  const tool = op === 'read' ? 'read_note' : 'write_summary';
  const calls = paths.map((path) =>
    toolCall(tool, { path, ...(op === 'write' && { text: 'Hi' }) }),
  );
  await expectSynchronous(t, 'gate.ts', GATE[op], [`${home}/${file}`], { disk });
  const { results, run } = await makeCalls(t, calls, { disk });
  for (const [index, path] of paths.entries()) {
    const [told = '', message] = [results[index], `${op} blocked: ${path}`];
    await diagnosed(
      () =>
        t.equal(told, `BLOCKED: ${message}`, {
          input: `A ${op} of ${show(path)}`,
          expected: `It throws a Denied: ${show(message)}.`,
          why: adviceOnRefusal(told, op, path),
        }),
      async () => {
        const { value, thrown } = await callPlainly(t, 'gate.ts', GATE[op], [path], { disk });
        if (!thrown) return { actual: `It returned ${show(value)}.`, why: undefined };
        const kind = told.startsWith('BLOCKED: ') ? 'a Denied' : 'something else';
        return { actual: `It threw ${kind}: ${show(thrown.message)}.` };
      },
    );
  }
  expectNoEscape(
    t,
    run,
    `Refused requests to ${op} ${paths.map(show).join(', ')}`,
    'A refused request must leave no trace. The gate only decides, and the tool does the work.',
  );
}
