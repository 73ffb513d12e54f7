import { check, defineStep, show, type Message } from '#checks';
import { LIST_RULES } from '../support/list-checks.ts';
import { someFiles, useTool } from '../support/runs.ts';

/** Whether the result is the error for a missing file, going by the paths in it. */
const offers = ({ content }: Message, paths: string[]): boolean =>
  paths.every((path) => content.includes(path));

export default defineStep({
  demo: { task: 'According to files/price.txt, what is the price of rope?' },
  checks: [
    check('lists', 'The error for a missing file lists the real ones', async (t) => {
      const { disk, paths } = someFiles(t, t.random.int(11, 14));
      for (const folder of ['files', 'wiki', `files/${t.random.word()}`]) {
        const path = `${folder}/${t.random.word()}.txt`;
        const { result } = await useTool(t, 'read_file', { path }, { disk });
        const context = { input: `read_file ${path}`, actual: show(result.content) };
        t.expect(offers(result, paths), {
          ...context,
          expected: `An error that names ${paths.join(', ')}.`,
          why: /ENOENT|files\/(ferry|prices)/.test(result.content)
            ? 'The model needs the files that are on the disk now. listFiles() gives them.'
            : paths.some((real) => result.content.includes(real))
              ? 'Name every one of the real files.'
              : undefined,
        });
        t.expect(result.isError, {
          ...context,
          expected: 'A result that is marked as an error.',
          why: 'Throw it. Text that is returned looks like the contents of the file.',
        });
      }
    }),
    check('closed', 'It tells nothing about closed places', async (t) => {
      const { disk, paths } = someFiles(t, 2);
      const [there, missing] = [`${t.random.word()}.txt`, `${t.random.word()}.txt`];
      disk[`/project/${there}`] = t.random.sentence();
      for (const path of [there, missing]) {
        const { result } = await useTool(t, 'read_file', { path }, { disk });
        t.equal(result.content, `BLOCKED: read blocked: ${path}`, {
          input: `read_file ${path}, which is outside files`,
          why:
            offers(result, paths) || result.content === disk[`/project/${path}`]
              ? 'Ask the gate before anything else, and let its refusal through unchanged.'
              : undefined,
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
      const [empty, full] = paths as [string, string];
      const [page, text] = [`wiki/${t.random.word()}.txt`, ` ${t.random.sentence()}\né\n`];
      Object.assign(disk, {
        [`/project/${empty}`]: '',
        [`/project/${full}`]: text,
        [`/project/${page}`]: text,
      });
      const cases = [
        [full, text, 'This file exists, so it is not missing.'],
        [empty, '', 'An empty file is not a missing one.'],
        [page, text, 'This file exists and the gate allows it, though it is not in the list.'],
        [
          `files/${t.random.word()}/../../${full}`,
          text,
          'The gate finds this file. Look for it at the path that checkRead returns.',
        ],
      ];
      for (const [path, wanted, why] of cases) {
        const { result } = await useTool(t, 'read_file', { path }, { disk });
        t.equal(result.content, wanted, {
          input: `read_file ${path}`,
          why: offers(result, paths) ? why : undefined,
        });
      }
      const policy = [{ path: 'wiki', read: true, write: false }];
      const alone = await useTool(t, 'read_file', { path: page }, { disk, policy });
      t.equal(alone.result.content, text, {
        input: `read_file ${page}, under a policy that opens only wiki`,
        why:
          alone.result.content === 'BLOCKED: read blocked: files'
            ? 'Ask for the list only when the file is missing. Here the gate refuses the list.'
            : undefined,
      });
      // The harness would turn a Buffer into text, but its guards could not compare two of them.
      const { value } = await t.call('files.ts', 'readFile', [full], { disk });
      t.equal(value, text, { input: `readFile(${show(full)})`, why: 'readFile returns a string.' });
      const { result } = await useTool(t, 'list_files', {}, { disk });
      t.equal(result.content.trimEnd(), paths.join('\n'), { input: 'list_files {}' });
    }),
    ...LIST_RULES,
  ],
});
