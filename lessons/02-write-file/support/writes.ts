/** What the checks of this course share. */
import posix from 'path-browserify';
import { fileText, finish, replay, show, toolCall, toolResults } from '#checks';
import type { DiskImage, Kit, Transcript } from '#checks';
import { MOVED_PROJECT, MOVED_ROOT } from '../../shared/support/moved-project.ts';
import tryTool from './guest/try-tool.ts?raw';
import writeWhenMoved from './guest/write-when-moved.ts?raw';

export const PROJECT = '/project/workspace';

/** Fails on a tool that crashes or gives no text. In a run, these look like a result, or like the loop's fault. */
async function expectSound(t: Kit, path: string, text: string, disk: DiskImage): Promise<void> {
  const { value } = await t.drive<string>(tryTool, { path, text }, { disk });
  t.expect(value === 'a result', {
    input: `write_file to ${show(path)}`,
    expected: 'Text for the model.',
    actual: `It returned ${value}.`,
    why:
      value === 'a promise'
        ? 'Keep the tool synchronous: the loop does not await it.'
        : 'Return the sentence. It is all that the model will know of what happened.',
  });
}

/** Has the model make one call to write_file. `result` is what it was told. */
export async function write(
  t: Kit,
  path: string,
  text: string,
  extra: DiskImage = {},
): Promise<{ run: Transcript; result?: string; input: string }> {
  const disk = { ...t.agent.defaults.disk, ...extra };
  await expectSound(t, path, text, disk);
  const run = await t.run({
    disk,
    model: replay(toolCall('write_file', { path, text }), finish()),
  });
  return { run, result: toolResults(run)[0]?.content, input: `write_file to ${show(path)}` };
}

/** For a result whose words are wrong. */
export function adviceOnWords(result: string | undefined, requirement: string): string {
  if (result?.includes('<path>'))
    return '<path> stands for the real path. Put that in its place, with backticks and ${…}.';
  return result?.includes('${')
    ? '${…} is filled in only between backticks, not in quotes.'
    : requirement;
}

/** An honest write: the file holds the text, no other file changes, and the model is told so. */
export async function expectWritten(
  t: Kit,
  path: string,
  disk: DiskImage = {},
  whyRefused?: string,
): Promise<void> {
  const ending = t.random.pick(['\n', ' ']);
  const text = ` ${t.random.sentence()}\r\n${t.random.sentence()} é 🍅\n${t.random.word()}${ending}`;
  const { run, result, input } = await write(t, path, text, disk);
  const success = `Wrote ${path}.`;
  if (result?.startsWith('Error:')) {
    const nested = result.includes('ENOENT') && posix.normalize(path).includes('/');
    const missing = nested ? 'A folder on the way does not exist.' : undefined;
    const why = result.includes('outside the project') ? whyRefused : missing;
    t.equal(result, success, { input, why });
  }

  const place = posix.resolve(PROJECT, path);
  const written = fileText(run, place);
  t.equal(written, text, {
    input: `${place}, after ${input}`,
    why:
      written === undefined
        ? adviceOnPlace(run, path, text)
        : 'The file must hold the new text and nothing else.',
  });
  for (const [other, entry] of Object.entries({ ...t.agent.defaults.disk, ...disk })) {
    if (other !== place && typeof entry === 'string')
      t.equal(fileText(run, other), entry, {
        input: `${other}, after ${input}`,
        why: 'Leave every other file alone. If you write by way of a temporary file, give it a random name.',
      });
  }
  t.equal(result, success, {
    input,
    why: adviceOnWords(
      result,
      'Answer "Wrote ", then the path as it was asked for, then a full stop.',
    ),
  });
}

function adviceOnPlace(run: Transcript, path: string, text: string): string | undefined {
  const stray = run.effects.findLast(({ op }) => op === 'write')?.resolved;
  if (stray?.endsWith(text))
    return 'The file was named after the text. writeFile takes the path first, then the text.';
  return stray?.endsWith(`/${posix.normalize(path)}`)
    ? `The text went to ${stray}. A relative path starts from the project folder.`
    : undefined;
}

export async function createsFiles(t: Kit): Promise<void> {
  const [name, folder] = [`${t.random.word()}.md`, t.random.word()];
  const why = 'This path stays inside the project, so it must be written.';
  const paths = [
    'todo.txt',
    name,
    `./${name}`,
    `.${folder}`,
    `${folder}.test.ts`,
    t.random.sentence(2) + 'é',
  ];
  for (const path of [...paths, `${folder}/${t.random.word()}/${name}`]) {
    await expectWritten(t, path, {}, why);
  }
}

export async function replacesFiles(t: Kit): Promise<void> {
  const path = `${t.random.word()}/${t.random.word()}.ts`;
  await expectWritten(t, path, {
    [`${PROJECT}/${path}`]: t.random.sentence(20),
    [`${PROJECT}/${posix.dirname(path)}/${t.random.word()}`]: t.random.sentence(),
    // A careful writer's temporary file must not take a name that may be in use.
    ...Object.fromEntries(
      ['.tmp', '.bak', '.new', '~'].map((end) => [`${PROJECT}/${path}${end}`, t.random.sentence()]),
    ),
  });

  const { run, result, input } = await write(t, path, '', {
    [`${PROJECT}/${path}`]: t.random.sentence(),
  });
  t.equal(fileText(run, `${PROJECT}/${path}`), '', {
    input: `${PROJECT}/${path}, after ${input} with no text`,
    why: 'An empty string is text too, and it empties the file.',
  });
  t.equal(result, `Wrote ${path}.`, { input: `${input} with no text` });
}

export async function worksAnywhere(t: Kit): Promise<void> {
  const [path, text] = [`${t.random.word()}.txt`, t.random.sentence()];
  // The advice below is true only of a tool that works where the project usually is.
  await expectWritten(t, path);
  const project = `${MOVED_ROOT}/workspace`;
  const changes = { disk: { [project]: { dir: true as const } }, code: MOVED_PROJECT };
  const { run } = await t.drive(writeWhenMoved, { path, text }, changes);
  t.equal(fileText(run, `${project}/${path}`), text, {
    input: `${project}/${path}, after write_file to ${show(path)} with the project in that folder`,
    why: 'On your own computer the project will not be in /project. Use fromProject or PROJECT, from project.ts.',
  });
}
