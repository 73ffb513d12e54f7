import { isSupported } from './evidence.ts';
import type { Passage } from './tools.ts';

/** What isSupported makes of each answer; null where it throws. */
export default ({ answers, seen }: { answers: string[]; seen: Passage[] }) =>
  answers.map((answer) => {
    try {
      return Boolean(isSupported(answer, structuredClone(seen)));
    } catch {
      return null;
    }
  });
