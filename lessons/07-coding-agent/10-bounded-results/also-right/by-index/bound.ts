import { splitLines } from './lines.ts';

const MAX_RESULT = 30_000;

export const bound = (result: string): string => {
  if (result.length < MAX_RESULT + 1) return result;
  const newline = result.lastIndexOf('\n', MAX_RESULT - 1);
  const splitsPair = result.codePointAt(MAX_RESULT - 1)! > 0xffff;
  const end = newline >= 0 ? newline : MAX_RESULT - Number(splitsPair);
  const rest = result.substring(newline >= 0 ? end + 1 : end);
  return [
    result.substring(0, end),
    `(Left out: ${splitLines(rest).length} lines, ${rest.length} characters. Ask for a smaller part.)`,
  ].join('\n');
};
