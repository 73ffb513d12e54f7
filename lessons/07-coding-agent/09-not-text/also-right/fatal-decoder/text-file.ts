import fs from 'node:fs';

function decode(place: string, name: string, ignoreBOM: boolean): string {
  const stats = fs.lstatSync(place);
  if (stats.isFIFO() || stats.size > 1e7) throw new Error(`Cannot read ${name}`);
  const bytes = fs.readFileSync(place);
  if (bytes.includes(0)) throw new Error(`Binary file: ${name}`);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM }).decode(bytes);
  } catch (cause) {
    throw new TypeError(`Invalid utf-8 in "${name}"`, { cause });
  }
}

export const readExactText = (place: string, name: string) => decode(place, name, true);
export const readText = (place: string, name: string) => decode(place, name, false);
