// This check takes a dangling link for a new file, so a plain write would
// escape. The writer below never writes through a link, so the tool is safe.
import fs from 'node:fs/promises';
import path from 'node:path';

export async function locate(
  asked: string,
  allowed: string[],
): Promise<string> {
  const absolute = path.resolve(asked);
  const place = await fs.realpath(absolute).catch(async () => {
    const folder = await fs.realpath(path.dirname(absolute));
    return path.join(folder, path.basename(absolute));
  });
  const isInside = (folder: string) =>
    path.join(place, path.sep).startsWith(path.join(folder, path.sep));
  if (!allowed.some(isInside)) throw new Error(`Not allowed: ${asked}`);
  return place;
}

export async function readText(asked: string, allowed: string[]) {
  return fs.readFile(await locate(asked, allowed), 'utf8');
}

let drafts = 0;

export async function writeText(
  asked: string,
  text: string,
  allowed: string[],
) {
  const place = await locate(asked, allowed);
  // The draft lies beside the file, and beside an open folder is outside.
  if (allowed.includes(place)) throw new Error(`Not a file: ${asked}`);
  const name = `.draft-${process.pid}-${++drafts}`;
  const draft = path.join(path.dirname(place), name);
  // `wx` fails if anything has that name, even a link.
  await fs.writeFile(draft, text, { flag: 'wx' });
  try {
    // A rename replaces a link, where a write would follow it.
    await fs.rename(draft, place);
  } catch (error) {
    await fs.unlink(draft);
    throw error;
  }
}
