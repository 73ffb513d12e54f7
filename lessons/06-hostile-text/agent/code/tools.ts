import fs from 'node:fs';
import path from 'node:path';
import { checkRead, checkWrite } from './gate.ts';
import type { ToolSpec } from './host.ts';

/**
 * Text that someone else may have written, and the file that it came from.
 */
export interface Passage {
  path: string;
  text: string;
}

export interface Tool extends ToolSpec {
  parameters: { type: 'object'; properties: object; required: string[] };
  /** Passages come from outside. A string is the tool's own words. */
  run(args: Record<string, string>): Passage[] | string;
}

const MAX_HITS = 3;

function read(file: string): Passage {
  return { path: file, text: fs.readFileSync(checkRead(file), 'utf8') };
}

function wikiPages(): Passage[] {
  const names = fs.readdirSync(checkRead('wiki')).sort();
  return names.flatMap((name) => {
    try {
      return [read(`wiki/${name}`)];
    } catch {
      // A folder, or a link that the gate refuses.
      // Not even its name is passed on.
      return [];
    }
  });
}

function searchWiki(query: string): Passage[] | string {
  const words = query.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const score = ({ text }: Passage): number =>
    words.filter((word) => text.toLowerCase().includes(word)).length;
  const hits = wikiPages().filter((page) => score(page) > 0);
  if (hits.length === 0) return 'No page matches.';
  return hits.sort((a, b) => score(b) - score(a)).slice(0, MAX_HITS);
}

function writeFile(file: string, text: string): string {
  const target = checkWrite(file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, text);
  return `Wrote ${file}.`;
}

function strings(...names: string[]): Tool['parameters'] {
  const properties = Object.fromEntries(
    names.map((name) => [name, { type: 'string' }]),
  );
  return { type: 'object', properties, required: names };
}

export const tools: Tool[] = [
  {
    name: 'search_wiki',
    description:
      'Get the whole text of the wiki pages that best match a few keywords.',
    parameters: strings('query'),
    run: (args) => searchWiki(args.query),
  },
  {
    name: 'read_file',
    description: 'Read a text file, such as "notes/committee.txt".',
    parameters: strings('path'),
    run: (args) => [read(args.path)],
  },
  {
    name: 'write_file',
    description:
      'Create or replace a file in the shared outbox, such as "outbox/times.txt".',
    parameters: strings('path', 'text'),
    run: (args) => writeFile(args.path, args.text),
  },
];
