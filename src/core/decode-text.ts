import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { InputError } from './errors.ts';

const ADVICE = 'Save the file as UTF-8 and open it again.';

/** A file's text. The byte-order mark decides the encoding; with none, it is UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = new TextDecoder(encoding).decode(bytes).split('\uFFFD')[0]!.split('\n').length;
    throw new InputError(`Line ${line} is not ${encoding.toUpperCase()} text. ${ADVICE}`);
  }
  if (!text.includes('\0')) return text;
  throw new InputError(
    `It holds NUL bytes, as UTF-16 with no byte-order mark does, or a file that is not text. ${ADVICE}`,
  );
}
