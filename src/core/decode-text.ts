import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { InputError } from './errors.ts';

function withoutNul(text: string): string {
  if (!text.includes('\0')) return text;
  throw new InputError(
    'It holds NUL bytes, so it is not text, as with a zip or a picture. If it is UTF-16 with no byte-order mark, save it as UTF-8.',
  );
}

/** A file's text. The byte-order mark decides the encoding; with none, it is UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const loosely = withoutNul(new TextDecoder(encoding).decode(bytes));
    const line = loosely.split('\uFFFD')[0]!.split('\n').length;
    throw new InputError(
      `Line ${line} is not ${encoding.toUpperCase()} text. Save the file as UTF-8 and open it again.`,
    );
  }
  return withoutNul(text);
}
