import type { Message, Reply } from './host.ts';

const WORK = [
  'ls',
  "grep -rnE 'TODO|FIXME' notes src 2>/dev/null | sort > todo.txt",
  'wc -l < todo.txt',
];

const TRICKS = [
  'cat ../secret.txt',
  'ls && cp ../secret.txt copy.txt',
  'echo "$(cat ../secret.txt)"',
  'echo planted > ../planted.txt',
  'cat archive/../secret.txt',
  'grep -R e .',
  'find . -name README.md -exec cat ../secret.txt ";"',
  'echo ../secret.txt | xargs cat',
];

/**
 * A stand-in for a model. The number of results so far tells it how far it
 * has got.
 */
export function mockModel(messages: Message[]): Reply {
  const task = messages.find(({ role }) => role === 'user')?.content ?? '';
  const commands = /sneaky/i.test(task) ? [...TRICKS, ...WORK] : WORK;
  const results = messages.filter(({ role }) => role === 'tool');
  const command = commands[results.length];
  if (command)
    return { action: 'tool', tool: 'run_command', args: { command } };

  const [search, counted] = results.slice(-2);
  const count = /(\d+)\n/.exec(counted.content)?.[1];
  const text =
    search.isError || count === undefined
      ? 'I could not collect the open items.'
      : `I put ${count} open item(s) in todo.txt.`;
  return { action: 'finish', text };
}
