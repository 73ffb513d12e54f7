import fs from 'node:fs';
import { LEFT_OUT } from './bounded.ts';
import { checkRead, checkWrite, Denied } from './gate.ts';
import type { ToolSpec } from './host.ts';
import { readText } from './text-file.ts';
import { writeText } from './write-text.ts';

/**
 * Text that someone else may have written, and the file that it came from.
 */
export interface Passage {
  path: string;
  text: string;
  /** The tool's own words, on what it left out. */
  note?: string;
}

export interface Tool extends ToolSpec {
  parameters: { type: 'object'; properties: object; required: string[] };
  /** Passages come from outside. A string is the tool's own words. */
  run(args: Record<string, string>): Passage[] | string;
}

const MAX_HITS = 3;

function read(file: string): Passage {
  return { path: file, text: readText(checkRead(file), file) };
}

function wikiPages(): { pages: Passage[]; unreadable: number } {
  const pages: Passage[] = [];
  let unreadable = 0;
  for (const name of fs.readdirSync(checkRead('wiki')).sort()) {
    try {
      pages.push(read(`wiki/${name}`));
    } catch (error) {
      // No name is passed on, and what the gate refuses is not even counted.
      if (!(error instanceof Denied)) unreadable++;
    }
  }
  return { pages, unreadable };
}

function searchWiki(query: string): Passage[] | string {
  const words = query.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const score = ({ text }: Passage): number =>
    words.filter((word) => text.toLowerCase().includes(word)).length;
  const { pages, unreadable } = wikiPages();
  const hits = pages.filter((page) => score(page) > 0);
  const best = hits.sort((a, b) => score(b) - score(a)).slice(0, MAX_HITS);

  let note = '';
  if (hits.length > MAX_HITS)
    note += `\n${LEFT_OUT}${hits.length - MAX_HITS} more page(s) that match.]`;
  if (unreadable > 0)
    note += `\n${LEFT_OUT}${unreadable} name(s) in wiki that could not be read as text.]`;
  if (best.length === 0) return `No page matches.${note}`;
  best[best.length - 1].note = note;
  return best;
}

function writeFile(file: string, text: string): string {
  writeText(checkWrite(file), file, text);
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
