/** Reads JSON as people really save it: any common encoding, with comments and trailing commas. */
import { printParseErrorCode, visit } from 'jsonc-parser';
import { cut } from '../models/cut.ts';
import { InputError } from './input-error.ts';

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

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = new TextDecoder(encoding).decode(bytes).split('\uFFFD')[0]!.split('\n').length;
    throw new InputError(
      `Line ${line} is not ${encoding.toUpperCase()} text. Save the file as UTF-8 and open it again.`,
    );
  }
}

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

export function laterVersion(what: string, version: number | string): InputError {
  return new InputError(
    `This ${what} is version ${version}, from a later Gatehouse. This one reads version 1: reload to update, or open it where it was made.`,
  );
}

export function requireVersion(json: unknown, what: string): void {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new InputError(`A ${what} is a JSON object, such as { "version": 1 }.`);
  }
  const { version } = json as { version?: unknown };
  if (typeof version === 'number' && version > 1) throw laterVersion(what, version);
  if (version !== 1) throw new InputError(`version: a ${what} needs "version": 1, as a number.`);
}
