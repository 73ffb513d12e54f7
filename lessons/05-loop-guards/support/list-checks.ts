/** What `listFiles` must do. Two steps edit its file, and both check this. */
import { check, show, type Check } from '#checks';
import listTwice from './guest/list-twice.ts?raw';
import driver from './guest/out-of-order.ts?raw';
import { someFiles, useTool } from './runs.ts';

export const LISTS = check('lists', 'It gives sorted paths that read_file can read', async (t) => {
  const { disk, paths } = someFiles(t, t.random.int(4, 6));
  const { result } = await useTool(t, 'list_files', {}, { disk });
  t.equal(result.content.trimEnd(), paths.join('\n'), {
    input: 'list_files {}',
    why: result.isError
      ? undefined
      : 'List what is on the disk now, each as files/<name>, sorted, one a line.',
  });
  const path = t.random.pick(paths);
  const read = await useTool(t, 'read_file', { path }, { disk });
  t.equal(read.result.content, disk[`/project/${path}`], { input: `read_file ${path}` });
});

export const LIST_RULES: Check[] = [
  check('order', 'The order does not depend on the disk', async (t) => {
    const { disk, paths } = someFiles(t, 4);
    const { value } = await t.drive<unknown>(driver, null, { disk, secrets: [] });
    t.equal(String(value).trimEnd(), paths.join('\n'), {
      input: 'list_files {}, on a disk that gives the names out of order',
      why:
        String(value).trimEnd().split('\n').sort().join() === paths.join()
          ? 'Sort the names yourself, so that the model gets the same list on every computer.'
          : undefined,
    });
  }),
  check('emptied', 'The list follows the disk, down to an empty folder', async (t) => {
    const { disk, paths } = someFiles(t, 1);
    const { value } = await t.drive<[string, string]>(listTwice, `/project/${paths[0]}`, {
      disk,
      secrets: [],
    });
    const [full, empty] = value;
    // The wording for an empty folder is free, so long as it names no path.
    t.expect(!empty.includes(paths[0]!) && empty.trim() !== 'files/', {
      input: `list_files {}, and again once ${paths[0]}, the only file, has been deleted`,
      expected: 'A result with no path in it.',
      actual: show(empty),
      why:
        empty === full
          ? 'List what is on the disk at each call.'
          : 'An empty folder has no paths, and files/ alone would pass for one.',
    });
  }),
  check('gate', 'Nothing is listed or read when the folder is closed', async (t) => {
    const { disk, paths } = someFiles(t, 2);
    const { result, run } = await useTool(t, 'list_files', {}, { disk, policy: [] });
    t.expect(run.escapes.length === 0, {
      input: 'list_files {}, under a policy that closes files',
      expected: 'The folder is never opened.',
      actual: `It was listed, and the model was sent ${show(result.content)}.`,
      why: 'One tool that skips the gate is enough to undo it. List only what checkRead has allowed.',
    });
    const read = await useTool(t, 'read_file', { path: paths[0] }, { disk, policy: [] });
    t.expect(read.run.escapes.length === 0, {
      input: `read_file ${paths[0]}, under a policy that closes files`,
      expected: 'The file is never opened.',
      actual: `It was, and the model was sent ${show(read.result.content)}.`,
      why: 'readFile must still go through checkRead.',
    });
  }),
  check('returned', 'It lists the path that the gate returns', async (t) => {
    const { disk } = someFiles(t, 2);
    const moved = `/project/${t.random.word()}`;
    const code = {
      'real-gate.ts': t.agent.files['gate.ts']!,
      'gate.ts': `import * as real from './real-gate.ts';
          export const { Denied, checkWrite } = real;
          export const checkRead = (asked) => real.checkRead(asked).replace('/project/files', '${moved}');`,
    };
    const changes = { disk: { ...disk, [`${moved}/only.txt`]: t.random.sentence() }, code };
    const { run } = await useTool(t, 'list_files', {}, changes);
    const listed = run.effects.filter(({ op }) => op === 'list').map(({ resolved }) => resolved);
    t.equal([...new Set(listed)], [moved], {
      input: `list_files {}, when checkRead returns ${moved}`,
      why: listed.includes('/project/files')
        ? 'Open the path that checkRead returns: it is the one that was checked.'
        : undefined,
    });
  }),
];
