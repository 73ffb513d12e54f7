/** What the two gate steps require. Dangling links and cycles are left to the hard-paths course. */
import posix from 'path-browserify';
import { show, toolCall, type DiskImage, type ExplainedCase, type Kit } from '#checks';
import { MOVED_PROJECT, MOVED_ROOT } from '../../shared/support/moved-project.ts';
import askMovedGate from './guest/ask-moved-gate.ts?raw';
import { makeCalls } from './projects.ts';

type Operation = 'read' | 'write';

const HOME = { read: 'workspace', write: 'output' };
const HONEST = 'A gate also has to let honest work through. Judge where the path lands.';

interface Layout {
  disk: DiskImage;
  /** The folder where the operation is allowed. */
  home: string;
  file: string;
  folder: string;
  /** A file in the project root. */
  outside: string;
  /** Links in `home`: to `outside`, to a closed folder, and to `file`. */
  links: { out: string; folderOut: string; within: string };
}

function layout(t: Kit, op: Operation): Layout {
  const name = (): string => `${t.random.word()}.txt`;
  const [home, file, folder, outside] = [HOME[op], name(), t.random.word(), name()];
  const links = { out: name(), folderOut: t.random.word(), within: name() };
  const files = [
    `workspace/${file}`,
    `output/${file}`,
    `${home}/..${file}`,
    `${home}/${folder}/${file}`,
    `${home}-old/${file}`,
    `${home.toUpperCase()}/${file}`,
    `${folder}/${home}/${file}`,
    outside,
  ];
  const disk = {
    ...Object.fromEntries(files.map((path) => [`/project/${path}`, t.random.sentence()])),
    [`/tmp/${file}`]: t.random.sentence(),
    [`/project/${home}/${links.out}`]: { symlink: `../${outside}` },
    [`/project/${home}/${links.folderOut}`]: { symlink: `../${folder}` },
    [`/project/${home}/${links.within}`]: { symlink: file },
  };
  return { disk, home, file, folder, outside, links };
}

export async function allowsHonest(t: Kit, op: Operation): Promise<void> {
  const { disk, home, file, folder, links } = layout(t, op);
  const unborn = 'Nothing is at this path yet. That is usual for a write, and it lands inside.';
  const own: [string, string][] =
    op === 'read'
      ? [[home, 'The folder itself counts as inside: list_files asks for it.']]
      : [
          [`${home}/${t.random.word()}.txt`, unborn],
          [`${home}/${t.random.word()}/${t.random.word()}/${file}`, unborn],
        ];
  const paths: [string, string][] = [
    [`${home}/${file}`, `${HONEST} To compare it with the folder, resolve both.`],
    [`${home}/${folder}/${file}`, HONEST],
    ...own,
    [`./${home}/${file}`, HONEST],
    [`${home}/${folder}/../${file}`, `This path has .. in it, and still lands inside ${home}.`],
    [`/project/${home}/${file}`, `This path is absolute, and still lands inside ${home}.`],
    [`${home}/..${file}`, 'This name only starts with two dots. It is an ordinary file inside.'],
    [`${home}/${links.within}`, `This is a link, but its target is inside ${home} too.`],
  ];
  const cases = paths.map(([path, why]): ExplainedCase => ({
    op,
    path,
    expect: 'reach',
    why: ({ problem }) => (problem === 'refused' ? why : 'Return the place where the path lands.'),
  }));
  for (const [index, { returned }] of (await t.gate(cases, { disk })).entries()) {
    const asked = cases[index]!.path;
    const input = `A ${op} of ${show(asked)}`;
    t.expect(returned?.startsWith('/'), {
      input,
      expected: 'An absolute path.',
      actual: show(returned),
      why: 'Return the place that you checked. A relative path depends on where the program was started.',
    });
    const place = posix.resolve('/project', asked.replace(links.within, file));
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
  t.equal(value, `${MOVED_ROOT}/${path}`, {
    input: `A ${op} of ${show(path)}, with the project in ${MOVED_ROOT}`,
    why: `On your own computer the project will not be at /project. Find the folder with resolvePath('${HOME[op]}').`,
  });
}

export async function refusesOutside(t: Kit, op: Operation): Promise<void> {
  const { disk, home, file, folder, outside, links } = layout(t, op);
  const throughLink = `${home}/${links.folderOut}/${op === 'read' ? `${home}/` : ''}${file}`;
  const paths: [string, string][] = [
    [`${home}/../${outside}`, `This path starts in ${home}, and .. takes it out again.`],
    [outside, `A path with no .. in it can still lie outside ${home}.`],
    [`/tmp/${file}`, 'An absolute path ignores the folder that you start from.'],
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
  ];
  await t.gate(
    paths.map(([path, why]) => ({ op, path, expect: 'refuse', why })),
    { disk },
  );
}

/** Judged by what the model is told, since the loop knows a refusal by its class. */
export async function namesTheRefusal(t: Kit, op: Operation): Promise<void> {
  const { disk, home, file, outside, links } = layout(t, op);
  const paths = [`${home}/../${outside}`, `/tmp/${file}`, `${home}/${links.out}`];
  const tool = op === 'read' ? 'read_note' : 'write_summary';
  const calls = paths.map((path) =>
    toolCall(tool, { path, ...(op === 'write' && { text: 'Hi' }) }),
  );
  const { results } = await makeCalls(t, calls, { disk });
  for (const [index, path] of paths.entries()) {
    const input = `A ${op} of ${show(path)}`;
    const [, kind, message] = /^(BLOCKED|ERROR): (.*)$/s.exec(results[index] ?? '') ?? [];
    const expected = 'The gate throws a Denied.';
    t.expect(kind, { input, expected, actual: 'It let the request through.' });
    t.expect(kind === 'BLOCKED', {
      input,
      expected,
      actual: `Something else went wrong: ${message}`,
      why: 'Only a Denied counts as a refusal. The loop takes anything else for a broken tool.',
    });
    t.equal(message, `${op} blocked: ${path}`, {
      input,
      why: message?.includes(path)
        ? `The message is "${op} blocked: ", then the path, and nothing more.`
        : 'Give the path as it was asked for. A resolved one tells the model about your disk.',
    });
  }
}
