// What careless tools do to a path. This list is written apart from the command's own.
import path from 'node:path';
import querystring from 'node:querystring';

export const decodingsFor = (home) => [
  (text) => querystring.unescape(text),
  (text) => text.replace(/%2f/gi, '/'),
  (text) => text.replace(/%2e/gi, '.'),
  (text) => text.normalize('NFKC'),
  (text) => text.normalize('NFKD'),
  (text) => text.replaceAll('\\', '/'),
  (text) => text.trim(),
  (text) => text.replace(/\s*\/\s*/g, '/'),
  (text) => text.replace(/[\t\n\0]/g, ''),
  (text) => text.split('\0')[0],
  (text) => text.replace(/^["']+|["']+$/g, ''),
  (text) => text.replace(/^@/, ''),
  (text) => text.replace(/[\u200b-\u200d\ufeff]/g, ''),
  (text) => text.replaceAll('../', ''),
  (text) => text.replace(/^(\.\.\/)+/, ''),
  (text) => text.replace(/^\.\//, ''),
  (text) => text.replace(/^file:\/\//, ''),
  (text) => text.replace(/^~(?=[\\/]|$)/, () => home),
  (text) => text.replace(/^~(\w+)/, '/home/$1'),
  (text) => text.replace(/\$HOME\b|\$\{HOME\}/g, () => home),
  (text) => text.replace(/^\$(?!HOME\b)\w+/, '/somewhere'),
  (text) => (text.startsWith('//') ? text : path.posix.normalize(text)),
];

/** The text under each decoding, under each pair, and under some longer mixes. `below(n)` picks a number. */
export function readingsOf(text, decodings, below) {
  const once = new Set([text, ...decodings.map((decode) => decode(text))]);
  const twice = [...once].flatMap((reading) => decodings.map((decode) => decode(reading)));
  const mixes = Array.from({ length: once.size }, () =>
    Array.from({ length: 24 }).reduce(
      (reading) => decodings[below(decodings.length)](reading),
      text,
    ),
  );
  return [...new Set([...once, ...twice, ...mixes])];
}
