import type { Message } from './host.ts';
import { openSession } from './session.ts';

interface Splice {
  keep: number;
  then: Message[];
}

export class History {
  messages: Message[];
  private session;

  constructor(task: string, opening: Message[]) {
    this.session = openSession(task);
    this.messages = (this.session.saved as Splice[]).reduce(
      (list, { keep, then }) => [...list.slice(0, keep), ...then],
      opening,
    );
  }

  add(message: Message): void {
    this.replace([...this.messages, message]);
  }

  replace(list: Message[]): void {
    let keep = 0;
    while (keep < list.length && list[keep] === this.messages[keep]) keep++;
    this.session.save({ keep, then: list.slice(keep) });
    this.messages = list;
  }
}

export const openHistory = (task: string, opening: Message[]) => new History(task, opening);
