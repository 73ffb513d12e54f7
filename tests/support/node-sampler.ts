/** Uses each part of the sandbox that leans on the browser: its stack, its codecs and its Intl. */
export const NODE_SAMPLER = `import fs from 'node:fs';
import { createHash } from 'node:crypto';
import { inspect } from 'node:util';
const depth = (n: number): number => (n === 0 ? 0 : 1 + depth(n - 1));
const endless = (): number => 1 + endless();
export async function run() {
  fs.writeFileSync('output/a.bin', '/wDp', 'base64');
  let overflow = '';
  try { endless(); } catch (error) { overflow = (error as Error).name; }
  const facts = [
    depth(1000),
    overflow,
    fs.readFileSync('output/a.bin').toString('hex'),
    new TextDecoder('latin1').decode(new Uint8Array([233])),
    createHash('sha256').update('a').digest('hex').slice(0, 8),
    ['B', 'b', 'A', 'a'].sort((a, b) => a.localeCompare(b)).join(''),
    (1234.5).toLocaleString('de'),
    new URL('../b c', 'file:///x/y/z').href,
    inspect(new Set([1])),
  ];
  return { answer: facts.join(' '), stopReason: 'finished' };
}`;

export const SAMPLER_ANSWER =
  '1000 RangeError ff00e9 é ca978112 aAbB 1.234,5 file:///x/b%20c Set(1) { 1 }';
