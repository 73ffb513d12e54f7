import { compact } from './compact.ts';
import { Halt } from './ending.ts';

/** Compacts each conversation, with a model that always gives that summary. */
export default async (cases: { messages: object[]; room: number; summary: string }[]) => {
  const outcomes = [];
  for (const { messages, room, summary } of cases) {
    const asked = [];
    const summarize = async (old) => (asked.push(structuredClone([old].flat())), summary);
    try {
      outcomes.push({ asked, result: await compact(structuredClone(messages), room, summarize) });
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      outcomes.push({ asked, halt: error.stopReason });
    }
  }
  return outcomes;
};
