import { hmac } from '@noble/hashes/hmac.js';
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import { Random } from '../../../core/random.ts';
import type { HostCalls } from '../../protocol.ts';

const HASHES = { md5, sha1, sha224, sha256, sha384, sha512 };

export type HashName = keyof typeof HASHES;

export function cryptoCalls(): HostCalls {
  // Seeded, so that a scripted run gives the same transcript each time.
  const random = new Random(1);
  return {
    'library.hash': (bytes: Uint8Array, name: HashName) => HASHES[name](bytes),
    'library.hmac': (keyAndBytes: Uint8Array, name: HashName, keyLength: number) =>
      hmac(HASHES[name], keyAndBytes.subarray(0, keyLength), keyAndBytes.subarray(keyLength)),
    'library.random': (room: Uint8Array) => room.map(() => random.int(0, 255)),
  };
}
