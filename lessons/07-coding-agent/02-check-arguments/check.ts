import { check, defineStep, show, toolCall } from '#checks';
import { when } from '../support/advice.ts';
import {
  attempt,
  expectError,
  expectFile,
  expectLines,
  freshFile,
  scripted,
} from '../support/attempts.ts';

export default defineStep({
  demo: scripted(
    'Move the server to port 8080.',
    { 'workspace/server.js': 'app.listen(3000);\n' },
    [
      toolCall('edit_file', { path: 'workspace/server.js', old_text: '3000' }),
      toolCall('read_file', { path: 'workspace/server.js' }),
    ],
  ),
  checks: [
    check('good', 'Good arguments work, as an object or as JSON text', async (t) => {
      const [path, text] = [freshFile(t), t.random.sentence()];
      const [asObject, asText] = await attempt(t, { [path]: text }, [
        toolCall('read_file', { path }),
        toolCall('read_file', JSON.stringify({ path })),
      ]);
      expectLines(t, asObject, [text], 'Arguments that fit the schema must reach the tool.');
      expectLines(
        t,
        asText,
        [text],
        () => 'A string holds the arguments as JSON, to be parsed before they are checked.',
      );
    }),
    check('defaults', 'Defaults are filled in, and an empty string means {}', async (t) => {
      const name = `${t.random.word()}.txt`;
      const [given, none, empty, needed] = await attempt(t, { [`workspace/${name}`]: '' }, [
        toolCall('list_files', { path: 'workspace' }),
        toolCall('list_files', {}),
        toolCall('list_files', ''),
        toolCall('read_file', ''),
      ]);
      expectLines(t, given, [name], 'Arguments that fit the schema must reach the tool.');
      expectLines(
        t,
        none,
        [name],
        () => 'The default path is in what the schema gives back, not in what was sent.',
      );
      expectLines(
        t,
        empty,
        [name],
        () => 'An empty string means {}, which then goes through the schema.',
      );
      expectError(
        t,
        needed,
        'path',
        () =>
          'An empty string means {}, and {} has no path. Arguments that do not fit the schema get an error that names the field.',
      );
    }),
    check(
      'invalid',
      'Arguments that do not fit run nothing, and the error names the field',
      async (t) => {
        const [path, word] = [freshFile(t), t.random.word()];
        const [missing, mistyped, ...notObjects] = await attempt(t, { [path]: word }, [
          toolCall('edit_file', { path, old_text: word }),
          toolCall('edit_file', JSON.stringify({ path, old_text: [word], new_text: 'changed' })),
          ...[[], null, 'null', '0'].map((args) => toolCall('list_files', args)),
        ]);
        const why = when(
          /^ERROR/,
          'The model needs to hear which field was wrong, or it can only guess.',
          'The tool ran. Arguments that do not fit the schema must stop it.',
        );
        expectError(t, missing, 'new_text', why);
        expectError(t, mistyped, 'old_text', why);
        t.expect(missing.result !== mistyped.result, {
          input: `${missing.input}, then ${mistyped.input}`,
          expected: 'One error about new_text, and another about old_text.',
          actual: `Both are ${show(missing.result)}`,
          why: 'An error that lists every field does not say which one is bad.',
        });
        for (const outcome of notObjects)
          expectError(
            t,
            outcome,
            '',
            'This is not an object of arguments. Only an empty string means {}.',
          );
        expectFile(t, missing, path, word, 'The tool must not run on arguments that do not fit.');
      },
    ),
    check('cut-off', 'Arguments that were cut off run nothing', async (t) => {
      const path = freshFile(t);
      const whole = JSON.stringify({ path, old_text: '', new_text: t.random.sentence() });
      const outcomes = await attempt(t, {}, [
        toolCall('list_files', `{"path": "workspace/${t.random.word()}`),
        toolCall('edit_file', whole.slice(0, -t.random.int(3, 9))),
        toolCall('edit_file', whole.slice(0, -1)),
      ]);
      const why = 'Broken JSON runs nothing. Say in your own error that it is not valid JSON.';
      for (const outcome of outcomes) expectError(t, outcome, 'JSON', () => why);
      const [, written] = outcomes;
      t.expect(!written.exists(path), {
        input: written.input,
        expected: 'No file.',
        actual: `A file that holds ${show(written.text(path))}`,
        why,
      });
    }),
  ],
});
