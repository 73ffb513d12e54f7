import type { Call, Message } from './host.ts';
import { resultFor } from './reply.ts';
import { callTool, fileOf, writes } from './tools.ts';

class Lock {
  private lastWrite: Promise<unknown> = Promise.resolve();
  private everything: Promise<unknown> = Promise.resolve();

  take(call: Call): Promise<string> {
    const work = (writes(call) ? this.everything : this.lastWrite).then(() => callTool(call));
    this.everything = Promise.allSettled([this.everything, work]);
    if (writes(call)) this.lastWrite = this.everything;
    return work;
  }
}

export async function answerCalls(calls: Call[], add: (result: Message) => void): Promise<void> {
  const locks = new Map(calls.map((call) => [fileOf(call), new Lock()]));
  const outcomes = await Promise.allSettled(
    calls.map((call) => locks.get(fileOf(call))!.take(call)),
  );
  outcomes.forEach((outcome, at) =>
    add(
      outcome.status === 'fulfilled'
        ? resultFor(calls[at], outcome.value)
        : resultFor(calls[at], outcome.reason.message, true),
    ),
  );
}
