import type { DiskEntry } from '../../disk/entries.ts';

export const isBinary = (entry?: DiskEntry): entry is { base64: string } =>
  typeof entry === 'object' && 'base64' in entry;

/** One character for each byte. */
function bytesOf(entry?: DiskEntry): string {
  if (typeof entry === 'string')
    return Array.from(new TextEncoder().encode(entry), (byte) => String.fromCharCode(byte)).join(
      '',
    );
  try {
    return isBinary(entry) ? atob(entry.base64) : '';
  } catch {
    // It is still being typed into the form.
    return '';
  }
}

/** A file's text or, `asBytes`, its every byte: all but plain ASCII and line breaks as `\xe8`. */
export function textOf(entry: DiskEntry | undefined, asBytes: boolean): string {
  if (!asBytes) return typeof entry === 'string' ? entry : '';
  return bytesOf(entry).replace(
    /[^\n -[\]-~]/g,
    (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}
