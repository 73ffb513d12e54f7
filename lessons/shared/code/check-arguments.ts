import { Denied } from './gate.ts';

const HOME = /^(~|\$HOME|\$\{HOME\}|%\w+%)([/\\]|$)|^~[\w.-]+[/\\]/;

/** Ignoring a misspelt argument would answer another question, unsaid. */
export function rejectUnknown(args: unknown, schema: unknown): void {
  if (typeof args !== 'object' || args === null) return;
  const known = Object.keys(Object(schema).properties ?? {});
  const unknown = Object.keys(args).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(
      `unknown argument "${unknown}". This tool takes: ${known.join(', ') || 'nothing'}`,
    );
}

/** Only a shell expands `~`. The disk would make a folder of that name. */
export function rejectHome(asked: unknown): void {
  if (typeof asked === 'string' && HOME.test(asked))
    throw new Denied(
      `${asked} is outside the project. ~ and variables are not expanded.`,
    );
}
