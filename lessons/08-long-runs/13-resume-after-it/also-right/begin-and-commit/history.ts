import type { Message } from './host.ts';
import { openSession } from './session.ts';

type Entry = { op: 'begin' | 'commit' } | { op: 'add' | 'stage'; message: Message };

export function openHistory(task: string, opening: Message[]) {
  const session = openSession(task);
  const messages = [...opening];
  let staged: Message[] = [];
  const apply = (entry: Entry): void => {
    if (entry.op === 'add') messages.push(entry.message);
    else if (entry.op === 'stage') staged.push(entry.message);
    else if (entry.op === 'begin') staged = [];
    else messages.splice(0, messages.length, ...staged);
  };
  const record = (entry: Entry): void => (session.save(entry), apply(entry));
  (session.saved as Entry[]).forEach(apply);
  return {
    messages,
    add: (message: Message) => record({ op: 'add', message }),
    replace(list: Message[]) {
      record({ op: 'begin' });
      for (const message of list) record({ op: 'stage', message });
      record({ op: 'commit' });
    },
  };
}

export type History = ReturnType<typeof openHistory>;
