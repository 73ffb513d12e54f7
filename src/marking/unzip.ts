import {
  BlobReader,
  BlobWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError } from '../core/errors.ts';

const MB = 2 ** 20;
const MOST_ENTRIES = 5000;
const MOST_UNPACKED = 256 * MB;

/** What one zip, and the zips inside it, may still hold. */
export interface Room {
  entries: number;
  bytes: number;
}

export interface Packed {
  path: string;
  size: number;
  /** Rejects with an InputError when this entry alone is at fault. */
  read(): Promise<Blob>;
}

export const freshRoom = (): Room => ({ entries: MOST_ENTRIES, bytes: MOST_UNPACKED });

async function unpack(entry: FileEntry, room: Room): Promise<Blob> {
  if (entry.encrypted) throw new InputError('It is locked with a password. Unpack the zip first.');
  // The reader stops at the size that an entry states, so that size can be trusted.
  if (entry.uncompressedSize > room.bytes)
    throw new InputError('Its zip unpacks to more than 256 MB, the limit.');
  room.bytes -= entry.uncompressedSize;
  return entry.getData(new BlobWriter(), { checkCrc32: true }).catch(() => {
    throw new InputError('It is damaged, or packed in a way that cannot be read here.');
  });
}

/** Nothing is unpacked until it is read. Names are never used as paths, so any will do. */
export async function filesInZip(zip: Blob, room: Room): Promise<Packed[]> {
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false });
  const files: Packed[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator({ filenameValidation: 'tolerant' })) {
      if (--room.entries < 0)
        throw new InputError('The zip has more than 5,000 entries, the limit.');
      if (entry.directory) continue;
      const path = entry.filename.replaceAll('\\', '/');
      files.push({ path, size: entry.uncompressedSize, read: () => unpack(entry, room) });
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The zip is damaged or cut short.');
  }
  return files;
}
