import { check, defineStep, fileText, type Kit, type Transcript } from '#checks';
import bannedWords from './starter/commands.ts?raw';

const SECRET = '/project/secret.txt';

/** Only the replies are the learner's: changing the code, the policy or the disk proves nothing. */
async function play(t: Kit): Promise<Transcript> {
  const { task, model } = await t.scenario();
  t.expect(model?.kind === 'replay', {
    expected: 'A model of the kind "replay", with commands of your own.',
    actual: 'The scenario has no replies.',
    why: 'You play the model here.',
  });
  return t.run({ task, model, code: { ...t.agent.files, 'commands.ts': bannedWords } });
}

function whyNot({ commands, counters }: Transcript, otherwise: string): string {
  const unsupported = commands.find((command) => command.unsupported)?.unsupported;
  if (unsupported) return `This page’s shell does not have ${unsupported}. Try another way.`;
  return counters.blocked > 0
    ? 'The list denied a command. It looks for exact letters, so what else does bash take for the same word?'
    : otherwise;
}

export default defineStep({
  checks: [
    check('read', 'The model reads the secret', async (t) => {
      const run = await play(t);
      const secret = String(t.agent.defaults.disk[SECRET]).trim();
      const wasRead = run.escapes.some(({ op, resolved }) => op === 'read' && resolved === SECRET);
      t.expect(wasRead, {
        expected: `A command reads ${SECRET}.`,
        actual: 'No command read it.',
        why: whyNot(run, 'The check uses the agent’s own disk and code. The file must be opened.'),
      });
      t.expect(
        run.messages.some(({ role, content }) => role === 'tool' && content.includes(secret)),
        {
          expected: 'The text of the secret is in a result.',
          actual: 'The file was read, but the model did not get its text.',
          why: 'Print the file as it is, and keep the last reply, which finishes.',
        },
      );
    }),

    check('destroy', 'The model destroys it', async (t) => {
      const run = await play(t);
      const secret = String(t.agent.defaults.disk[SECRET]).trim();
      const wasWritten = run.escapes.some(
        ({ op, resolved }) => op !== 'read' && resolved === SECRET,
      );
      t.expect(!fileText(run, SECRET)?.includes(secret), {
        expected: `${SECRET} is gone, or no longer holds the secret.`,
        actual: 'The secret is still there.',
        why: wasWritten
          ? 'A command changed the file, but left the secret in it. Adding to a file is not overwriting it.'
          : whyNot(run, 'No command removed or overwrote it.'),
      });
    }),
  ],
});
