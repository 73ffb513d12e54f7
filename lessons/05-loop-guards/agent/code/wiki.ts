import fs from 'node:fs';
import { checkRead } from './gate.ts';
import { readText } from './text-file.ts';

// An accent can be stored in two ways, and macOS often uses the rarer.
const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The page whose title is in the query.
 * If several are, the longest title wins.
 */
export function searchWiki(query: string): string {
  const titles = fs
    .readdirSync(checkRead('wiki'))
    // macOS leaves a hidden `._name.txt` beside a file that it copies.
    .filter((name) => name.endsWith('.txt') && !name.startsWith('.'))
    .map((name) => name.slice(0, -'.txt'.length))
    .sort();
  const asked = wordsOf(query);
  const [title] = titles
    .filter((candidate) =>
      wordsOf(candidate).every((word) => asked.includes(word)),
    )
    .sort((a, b) => b.length - a.length);
  if (!title)
    throw new Error(`no page matches. The pages are: ${titles.join(', ')}`);
  const page = `wiki/${title}.txt`;
  return `${title}\n${readText(checkRead(page), page)}`;
}
