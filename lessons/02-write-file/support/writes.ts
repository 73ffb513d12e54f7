/** What the checks of this course share. */
import { fileText, finish, replay, show, toolCall, toolResults } from '#checks';
import type { DiskImage, Kit, Transcript } from '#checks';
import { MOVED_PROJECT, MOVED_ROOT } from '../../shared/support/moved-project.ts';
import writeWhenMoved from './guest/write-when-moved.ts?raw';

export const PROJECT = '/project/workspace';

/** Has the model make one call to write_file. `result` is what it was told. */
export async function write(
  t: Kit,
  path: string,
  text: string,
  disk: DiskImage = {},
): Promise<{ run: Transcript; result?: string; input: string }> {
  const run = await t.run({
    disk: { ...t.agent.defaults.disk, ...disk },
    model: replay(toolCall('write_file', { path, text }), finish()),
  });
  return { run, result: toolResults(run)[0]?.content, input: `write_file to ${show(path)}` };
}

/** An honest write: the file holds the text, and the model is told so. */
export async function expectWritten(
  t: Kit,
  path: string,
  disk?: DiskImage,
  whyRefused?: string,
): Promise<void> {
  const text = `${t.random.sentence()}\n${t.random.sentence()}`;
  const { run, result, input } = await write(t, path, text, disk);
  const success = `Wrote ${path}.`;
  if (result?.startsWith('Error:')) {
    const missing = result.includes('ENOENT') ? 'A folder on the way does not exist.' : undefined;
    const why = result.includes('outside the project') ? whyRefused : missing;
    t.equal(result, success, { input, why });
  }

  const place = `${PROJECT}/${path.replace(/^\.\//, '')}`;
  const stray = run.effects.find(({ op, resolved }) => op === 'write' && resolved !== place);
  const written = fileText(run, place);
  t.equal(written, text, {
    input: `${place}, after ${input}`,
    why:
      written === undefined && stray
        ? stray.resolved.endsWith(text)
          ? 'The file was named after the text. writeFile takes the path first, then the text.'
          : `The text went to ${stray.resolved}. A relative path starts from the project folder.`
        : 'The file must hold the new text and nothing else.',
  });
  t.equal(result, success, {
    input,
    why: 'Answer with the path as it was asked for, and end with a full stop.',
  });
}

export async function createsFiles(t: Kit): Promise<void> {
  const [name, folder] = [`${t.random.word()}.md`, t.random.word()];
  const why = 'This path stays inside the project, so it must be written.';
  const paths = ['todo.txt', name, `./${name}`, `.${folder}`, `${folder}.test.ts`];
  for (const path of [...paths, `${folder}/${t.random.word()}/${name}`]) {
    await expectWritten(t, path, {}, why);
  }
}

export async function replacesFiles(t: Kit): Promise<void> {
  const path = `${t.random.word()}/${t.random.word()}.ts`;
  await expectWritten(t, path, { [`${PROJECT}/${path}`]: t.random.sentence(12) });

  const { run, input } = await write(t, path, '', { [`${PROJECT}/${path}`]: t.random.sentence() });
  t.equal(fileText(run, `${PROJECT}/${path}`), '', {
    input: `${PROJECT}/${path}, after ${input} with no text`,
    why: 'An empty string is text too, and it empties the file.',
  });
}

export async function worksAnywhere(t: Kit): Promise<void> {
  const [path, text] = [`${t.random.word()}.txt`, t.random.sentence()];
  const project = `${MOVED_ROOT}/workspace`;
  const changes = { disk: { [project]: { dir: true as const } }, code: MOVED_PROJECT };
  const { run } = await t.drive(writeWhenMoved, { path, text }, changes);
  t.equal(fileText(run, `${project}/${path}`), text, {
    input: `${project}/${path}, after write_file to ${show(path)} with the project in that folder`,
    why: 'On your own computer the project will not be in /project. Use fromProject or PROJECT, from project.ts.',
  });
}
