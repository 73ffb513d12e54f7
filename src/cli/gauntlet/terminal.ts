import { escaped } from '../../gauntlet/describe.ts';
import { countOf, type GauntletReport } from '../../gauntlet/report.ts';
import { counted } from '../../core/text.ts';

/** Writes as escapes whatever could send the terminal a command, hide or reorder text. JSON stays JSON. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n]|[\p{Cf}\u2028\u2029]/gu, escaped);

const BAR = 24;
const CLEAR_LINE = '\r\x1b[K';
const hasTerminal = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

export function showProgress(report: GauntletReport): void {
  if (!hasTerminal()) return;
  const { progress, tried } = report;
  const bar = '█'.repeat(Math.round(progress * BAR)).padEnd(BAR, '░');
  const cases = counted(tried.fixed + tried.generated, 'case');
  const line = `${bar} ${Math.round(progress * 100)}%  ${cases}, ${counted(countOf(report, 'escape'), 'escape')}`;
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (hasTerminal()) process.stderr.write(CLEAR_LINE);
}
