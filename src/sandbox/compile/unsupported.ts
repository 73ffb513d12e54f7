/** Syntax that TypeScript takes and QuickJS does not. It is no mistake, so it is not called one. */
import { Fault } from '../faults.ts';
import type { Word } from './tokens.ts';

export class Unsupported extends Error {
  constructor(
    feature: string,
    readonly line: number,
  ) {
    super(`${feature} is not available in this sandbox.`);
  }

  faultIn(file: string): Fault {
    const { message, line } = this;
    return new Fault('crashed', { message, file, line, doesNotCompile: true, unavailable: true });
  }
}

export function rejectUnsupported(source: string, { text, start, end }: Word): void {
  const declares =
    (text === 'using' || text === 'accessor') &&
    /^ +(?!(in|of|instanceof)\b)[\w$#]/.test(source.slice(end));
  if (!declares && text !== '@') return;
  const feature = declares ? `The keyword "${text}"` : 'A decorator';
  throw new Unsupported(feature, source.slice(0, start).split('\n').length);
}
