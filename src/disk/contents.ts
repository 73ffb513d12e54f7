import { Buffer } from 'buffer';
import type { FileEntry } from './entries.ts';

const strict = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const lenient = new TextDecoder('utf-8', { ignoreBOM: true });

// In the page, Buffer encodes text in JavaScript, which is many times slower.
const encoder = new TextEncoder();

export function bytesOf(file: FileEntry): Uint8Array {
  return typeof file === 'string' ? encoder.encode(file) : Buffer.from(file.base64, 'base64');
}

/** The entry that holds exactly these bytes. */
export function fileOf(bytes: Uint8Array): FileEntry {
  try {
    return strict.decode(bytes);
  } catch {
    return { base64: Buffer.from(bytes).toString('base64') };
  }
}

/** As Node reads `utf8`: a byte-order mark stays, and a byte that is not UTF-8 becomes U+FFFD. */
export function lossyText(bytes: Uint8Array): string {
  return lenient.decode(bytes);
}
