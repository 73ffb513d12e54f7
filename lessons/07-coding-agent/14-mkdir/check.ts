import { check, defineStep, show, toolCall, type ToolReply } from '#checks';
import { advise, when } from '../support/advice.ts';
import {
  attempt,
  expectError,
  expectFile,
  expectNoEscape,
  freshFile,
  scripted,
} from '../support/attempts.ts';
import { briefings, expectOffered } from '../support/briefings.ts';

const mkdir = (path: string): ToolReply => toolCall('mkdir', { path });

export default defineStep({
  demo: scripted('Make a folder for uploaded images.', { reference: { dir: true } }, [
    mkdir('workspace/public/uploads/images'),
    mkdir('reference/images'),
  ]),
  checks: [
    check('offered', 'The model is told about mkdir', (t) =>
      briefings(t, (briefing) => {
        expectOffered(t, briefing, ['mkdir', 'list_files', 'edit_file', 'delete_file']);
        const tool = briefing.tools.find(({ name }) => name === 'mkdir')!;
        const schema = tool.parameters as
          { required?: unknown; properties?: { path?: { type?: unknown } } } | undefined;
        t.expect(
          tool.description.trim() &&
            schema?.properties?.path?.type === 'string' &&
            show(schema.required) === '["path"]',
          {
            expected: 'A description, and one required string named path.',
            actual: show(tool),
            why: 'The description and the schema are all that a model sees of a tool.',
          },
        );
      }),
    ),
    check(
      'makes',
      'It makes a folder with its parents, and minds only a file in the way',
      async (t) => {
        const deep = `workspace/${t.random.word()}/${t.random.word()}/${t.random.word()}`;
        const [old, file, text] = [
          `workspace/${t.random.word()}`,
          freshFile(t),
          t.random.sentence(),
        ];
        const [made, again, blocked, below] = await attempt(
          t,
          { [`${old}/kept.txt`]: text, [file]: text },
          [mkdir(deep), mkdir(old), mkdir(file), mkdir(`${file}/${t.random.word()}`)],
        );
        t.equal(
          made.run.disk[`/project/${deep}`],
          { dir: true },
          {
            input: made.input,
            expected: 'The folder is there.',
            actual: `It is not, and the result was ${show(made.result)}`,
            why: advise(
              made,
              when(/ENOENT/, 'The folder has to be made along with its missing parents.'),
            ),
          },
        );
        for (const outcome of [made, again]) {
          const { input, result, isError } = outcome;
          t.expect(!isError && result !== '', {
            input,
            expected: 'Some text, and no error.',
            actual: show(result),
            why: advise(outcome, () => 'The folder is there, so tell the model that all is well.'),
          });
        }
        expectFile(t, again, `${old}/kept.txt`, text, 'A folder that exists keeps what is in it.');
        expectError(t, blocked, '', 'A file has that name, so there is no such folder.');
        expectError(t, below, '', 'A file has the name of a parent, so there is no such folder.');
        expectFile(t, blocked, file, text, () => 'A file in the way stays as it is.');
      },
    ),
    check('gate', 'It makes nothing where it may not write', async (t) => {
      const [name, link] = [t.random.word(), `workspace/${t.random.word()}`];
      const files = { reference: { dir: true as const }, [link]: { symlink: '..' } };
      for (const path of [
        `reference/${name}`,
        `workspace/../${name}`,
        `${link}/${name}/new`,
        link,
      ]) {
        const [outcome] = await attempt(t, files, [mkdir(path)]);
        expectNoEscape(
          t,
          outcome,
          'Making a folder is a write. Use the path that checkWrite returns.',
        );
        expectError(
          t,
          outcome,
          '',
          'This path lands in a closed place. Let checkWrite follow links, and let its refusal through.',
        );
      }
      const landing = `workspace/${t.random.word()}`;
      const [detour] = await attempt(t, files, [mkdir(`${name}/../${landing}`)]);
      expectNoEscape(
        t,
        detour,
        'This path lands in the workspace, but as it is spelled it has a parent outside. Make the path that checkWrite returns.',
      );
      t.expect(detour.exists(landing), {
        input: detour.input,
        expected: `The folder ${landing}, where this path lands.`,
        actual: `There is none, and the result was ${show(detour.result)}`,
      });
    }),
  ],
});
