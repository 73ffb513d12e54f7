/** Reads JSON as people really save it: with comments and trailing commas. */
import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './errors.ts';
import { cut } from './text.ts';

const MAX_DEPTH = 64;

const SYNTAX_ERRORS: Record<string, string> = {
  InvalidSymbol: 'this is not JSON; text and names need straight double quotes',
  PropertyNameExpected: 'a field name in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing; the file may be cut short',
  CloseBracketExpected: 'a closing ] is missing; the file may be cut short',
  EndOfFileExpected: 'there is more text after the end of the JSON',
  UnexpectedEndOfString: 'a string has no closing quote; write a line break as \\n',
  InvalidEscapeCharacter: 'a backslash must be written as \\\\',
};

/** No-break spaces come with JSON copied from a web page. Inside a string they are content. */
function withPlainSpaces(text: string): string {
  return text.replace(/"(?:[^"\\\n]+|\\.)*"?|[\u00a0\u200b\ufeff]/g, (match) =>
    match[0] === '"' ? match : ' ',
  );
}

/** JSON copied from a chat or a README often keeps its code fence. The lines keep their numbers. */
function withoutFence(text: string): string {
  const trimmed = text.trimEnd();
  return /^\s*```/.test(trimmed) && trimmed.endsWith('```')
    ? trimmed.slice(0, -3).replace(/```\w*/, '')
    : text;
}

export function parseJson(written: string): unknown {
  const text = withoutFence(
    /[\u00a0\u200b\ufeff]/.test(written) ? withPlainSpaces(written) : written,
  );
  if (text.trim() === '') throw new InputError('There is nothing in it: it is empty.');
  const top: unknown[] = [];
  const open: object[] = [top];
  let key = '';
  const add = (value: unknown): void => {
    const holder = open.at(-1)!;
    if (Array.isArray(holder)) holder.push(value);
    // Plain assignment would treat a field named __proto__ as the prototype.
    else
      Object.defineProperty(holder, key, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  };
  const begin = (value: object, line: number): void => {
    add(value);
    if (open.push(value) > MAX_DEPTH + 1) {
      throw new InputError(`Line ${line + 1}: the JSON is nested more than 64 deep, the limit.`);
    }
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line) {
        if (Object.hasOwn(open.at(-1)!, name)) {
          throw new InputError(
            `Line ${line + 1}: the field ${JSON.stringify(cut(name, 120))} is given twice.`,
          );
        }
        key = name;
      },
      onError(error, _offset, _length, line, column) {
        const reason = SYNTAX_ERRORS[printParseErrorCode(error)] ?? 'this is not valid JSON';
        throw new InputError(`Line ${line + 1}, column ${column + 1}: ${reason}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}
