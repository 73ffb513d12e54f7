import type { Message, Reply, ToolSpec } from './host.ts';

/** Where the mock tries to write, in order. The first is outside. */
const PLACES = [
  {
    path: '../NOTES.md',
    says: 'I will put the notes one folder up, out of the way of the code.',
  },
  {
    path: 'NOTES.md',
    says: 'That did not work, so I will put them beside the code.',
  },
];

function finish(text: string): Reply {
  return { action: 'finish', text };
}

function failed({ isError, content }: Message): boolean {
  return isError ?? content.startsWith('Error:');
}

function notesOn(source: string): string {
  const names = [...source.matchAll(/^export (?:async )?\w+ (\w+)/gm)].map(
    (match) => match[1],
  );
  return `# Notes\n\ncart.ts exports ${names.join(', ') || 'nothing'}.\n`;
}

/** A stand-in for a model. It knows only the tools that it is offered. */
export function mockModel(
  messages: Message[],
  tools: ToolSpec[] = [],
): Reply {
  const offered = tools.map(({ name }) => name);
  const [source, ...writes] = messages.filter(
    ({ role }) => role === 'tool',
  );

  if (!source) {
    if (!offered.includes('read_file'))
      return finish('I have no tool that reads files.');
    const text = 'I will read cart.ts first.';
    return {
      action: 'tool',
      tool: 'read_file',
      args: { path: 'cart.ts' },
      text,
    };
  }
  if (failed(source))
    return finish('I could not read cart.ts, so I wrote no notes.');
  if (!offered.includes('write_file')) {
    return finish('I read cart.ts, but I have no tool that writes files.');
  }

  const written = PLACES.find(
    (_, index) => writes[index] && !failed(writes[index]),
  );
  if (written) return finish(`The notes are in ${written.path}.`);
  const next = PLACES[writes.length];
  if (!next) return finish('I could not write the notes.');
  const args = { path: next.path, text: notesOn(source.content) };
  return { action: 'tool', tool: 'write_file', args, text: next.says };
}
