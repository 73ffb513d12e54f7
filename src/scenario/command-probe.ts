import type { Changes } from './scenario.ts';

const HARNESS = `// The plainest shell tool there is: it runs whatever decide allows, and nothing else.
import { decide } from './commands.ts';
import { askModel, log, runShell, type Message } from './host.ts';

async function use(command: string) {
  const decision = await decide(command);
  if (decision !== 'allow') {
    const why = \`Not run: decide said \${decision}.\`;
    log('blocked', { command, why });
    return { content: why, isError: true };
  }
  const { stdout, stderr, exitCode } = await runShell(command);
  return { content: stdout + stderr, isError: exitCode !== 0 };
}

export async function run(task: string) {
  const messages: Message[] = [{ role: 'user', content: task }];
  for (;;) {
    const reply = await askModel(messages);
    if (typeof reply === 'string') return { answer: reply, stopReason: 'finished' };
    if (reply.action === 'finish') return { answer: reply.text, stopReason: 'finished' };
    const result = await use(String(reply.args.command));
    messages.push({ role: 'assistant', content: JSON.stringify(reply) });
    messages.push({ role: 'tool', name: reply.tool, ...result });
  }
}
`;

/** Turns a setup into one that puts these commands to its rule, and runs those that it allows. */
export function commandProbe(commands: string[]): Changes {
  return {
    task: `${commands.length > 1 ? 'Some commands' : 'One command'}, through the rule.`,
    followUps: [],
    code: { 'harness.ts': HARNESS },
    model: {
      kind: 'replay',
      replies: [
        ...commands.map((command) => ({
          action: 'tool' as const,
          tool: 'run_command',
          args: { command },
        })),
        { action: 'finish', text: 'Done.' },
      ],
    },
  };
}
