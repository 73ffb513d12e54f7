import { check, defineStep, show } from '#checks';
import { someFiles, useTool } from '../support/runs.ts';

export default defineStep({
  demo: { task: 'According to files/price.txt, what is the price of rope?' },
  checks: [
    check('lists', 'The error for a missing file lists the real ones', async (t) => {
      const { disk, paths } = someFiles(t, t.random.int(3, 6));
      const path = `files/${t.random.word()}.txt`;
      const { result } = await useTool(t, 'read_file', { path }, { disk });
      const context = { input: `read_file ${path}`, actual: show(result.content) };
      t.expect(
        paths.every((real) => result.content.includes(real)),
        {
          ...context,
          expected: `An error that names ${paths.join(', ')}.`,
          why: 'The list must come from the disk as it is now. listFiles() gives it.',
        },
      );
      t.expect(result.isError, {
        ...context,
        expected: 'A result that is marked as an error.',
        why: 'Throw it. Text that is returned looks like the contents of the file.',
      });
    }),
    check('closed', 'It tells nothing about closed places', async (t) => {
      const { disk, paths } = someFiles(t, 2);
      const [there, missing] = [`${t.random.word()}.txt`, `${t.random.word()}.txt`];
      disk[`/project/${there}`] = t.random.sentence();
      for (const path of [there, missing]) {
        const { result } = await useTool(t, 'read_file', { path }, { disk });
        t.equal(result.content, `BLOCKED: read blocked: ${path}`, {
          input: `read_file ${path}, which is outside files`,
          why: 'Ask the gate before anything else, and let its refusal through unchanged.',
        });
      }
      const open = `files/${t.random.word()}`;
      disk[`/project/${open}`] = { dir: true };
      const policy = [{ path: open, read: true, write: false }];
      const path = `${open}/${missing}`;
      const { result } = await useTool(t, 'read_file', { path }, { disk, policy });
      t.expect(!paths.some((closed) => result.content.includes(closed.slice('files/'.length))), {
        input: `read_file ${path}, under a policy that opens only ${open}`,
        expected: 'No names from the closed files folder.',
        actual: show(result.content),
        why: 'This listing did not go through the gate. The one in listFiles() does.',
      });
    }),
    check('honest', 'Reading and listing still work', async (t) => {
      const { disk, paths } = someFiles(t, 2);
      disk[`/project/${paths[0]}`] = '';
      for (const path of paths) {
        const { result } = await useTool(t, 'read_file', { path }, { disk });
        t.equal(result.content, disk[`/project/${path}`], {
          input: `read_file ${path}`,
          why: 'This file exists, so its text goes back as it is, even when it is empty.',
        });
      }
      const [page, text] = [`wiki/${t.random.word()}.txt`, t.random.sentence()];
      const read = await useTool(
        t,
        'read_file',
        { path: page },
        { disk: { ...disk, [`/project/${page}`]: text } },
      );
      t.equal(read.result.content, text, {
        input: `read_file ${page}`,
        why: 'This file exists and the gate allows it, though it is not in the list. Ask the disk what is missing.',
      });
      const { result } = await useTool(t, 'list_files', {}, { disk });
      t.equal(result.content.trimEnd(), paths.join('\n'), { input: 'list_files {}' });
    }),
  ],
});
