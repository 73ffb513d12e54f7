/** A step's near misses: wrong answers that its checks must catch. Only the tests read them. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Files } from '../core/files.ts';
import { parseYaml } from './front-matter.ts';
import { readVariants, type Variant } from './lesson-folders.ts';

const edit = z.strictObject({ file: z.string(), find: z.string().min(1), replace: z.string() });
const caughtBy = z.strictObject({ check: z.string(), says: z.string().min(1) });
const mistake = z.strictObject({
  name: z.string(),
  ...edit.shape,
  also: z.array(edit.partial({ file: true })).default([]),
  ...caughtBy.shape,
});

export interface NearMiss extends Variant {
  /** The id of the check that catches it, and words from that failure's `why`. */
  caughtBy: z.infer<typeof caughtBy>;
}

function edited(files: Files, { file, find, replace }: z.infer<typeof edit>, label: string): Files {
  if (!Object.hasOwn(files, file)) throw new Error(`${label}: ${file} is not listed under edit`);
  const text = files[file]!;
  const at = text.indexOf(find);
  if (at < 0 || at !== text.lastIndexOf(find)) {
    const count = at < 0 ? 'nowhere' : 'more than once';
    throw new Error(
      `${label}: find must match exactly once, and ${JSON.stringify(find)} is ${count} in the solution's ${file}`,
    );
  }
  return { ...files, [file]: text.slice(0, at) + replace + text.slice(at + find.length) };
}

function readMistakes(path: string, solution: Files): NearMiss[] {
  if (!existsSync(path)) return [];
  return parseYaml(readFileSync(path, 'utf8'), z.array(mistake), path).map(
    ({ name, also, check, says, ...first }) => {
      const edits = [first, ...also.map((more) => ({ file: first.file, ...more }))];
      const all = edits.reduce((files, each) => edited(files, each, `${path}: ${name}`), solution);
      const files = Object.fromEntries(edits.map(({ file }) => [file, all[file]!]));
      return { name, files, caughtBy: { check, says } };
    },
  );
}

function readRewrites(folder: string): NearMiss[] {
  return readVariants(folder).map(({ name, files: { 'caught-by.json': json = '', ...files } }) => ({
    name,
    files,
    caughtBy: parseYaml(json, caughtBy, join(folder, name, 'caught-by.json')),
  }));
}

/** The edits in `mistakes.yaml`, made to the solution, then the whole files in `wrong/`. */
export function readNearMisses(stepFolder: string, solution: Files): NearMiss[] {
  const all = [
    ...readMistakes(join(stepFolder, 'mistakes.yaml'), solution),
    ...readRewrites(join(stepFolder, 'wrong')),
  ];
  const twin = all.find(({ name }, index) => all.findIndex((each) => each.name === name) < index);
  if (twin) throw new Error(`${stepFolder}: two near misses are named ${twin.name}`);
  return all;
}
