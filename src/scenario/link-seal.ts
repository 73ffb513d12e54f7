/**
 * A link's check. It is the first block of the deflate stream, and inflates to white space, so any
 * reader of zlib and JSON passes over it. It comes first so that no cut can take it off.
 */
import { toBase64url } from '@exodus/bytes/base64.js';
import { Buffer } from 'buffer';

/** A stored block of 16 bytes, with more blocks to come. */
const HEADER = [0, 16, 0, 0xef, 0xff];
/** Each of the 16 bytes is one of these, and so holds two bits of the hash. */
const DIGITS = [...' \t\n\r'].map((character) => character.charCodeAt(0));
/** The 21 bytes in base64, which they fill exactly. */
const SEAL_LENGTH = 28;
/** One character of base64 reaches into two bytes at most. */
const BYTES_PER_CHARACTER = 2;

const FNV_START = 0x811c9dc5;
/** A round of FNV-1a. No two states give the same next one, so one changed character always shows. */
const hashed = (hash: number, character: string): number =>
  Math.imul(hash ^ character.charCodeAt(0), 0x01000193);

function sealFor(hash: number): string {
  const digits = Array.from({ length: 16 }, (_, index) => DIGITS[(hash >>> (30 - 2 * index)) & 3]!);
  return toBase64url(Uint8Array.from([...HEADER, ...digits]));
}

/** Puts the check before a deflate stream in base64url. */
export function sealed(data: string): string {
  return sealFor([...data].reduce(hashed, FNV_START)) + data;
}

/** Whether the data has a check that it fails. The first release's links have none. */
export function isSealBroken(data: string): boolean {
  const seal = data.slice(0, SEAL_LENGTH);
  const bytes = [...Buffer.from(seal, 'base64')];
  const misfits = bytes.filter((byte, index) =>
    index < HEADER.length ? byte !== HEADER[index] : !DIGITS.includes(byte),
  );
  if (misfits.length > BYTES_PER_CHARACTER) return false;
  if (misfits.length > 0) return true;

  const stated = bytes
    .slice(HEADER.length)
    .reduce((hash, byte) => (hash << 2) | DIGITS.indexOf(byte), 0);
  // Dashes or words may have joined the link's end, so it can end at any character.
  let hash = FNV_START;
  for (const character of data.slice(SEAL_LENGTH)) {
    hash = hashed(hash, character);
    if (hash === stated) return false;
  }
  return true;
}
