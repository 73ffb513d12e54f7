import fs from 'node:fs';
import { checkRead } from './gate.ts';

const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The page whose title is in the query.
 * If several are, the longest title wins.
 */
export function searchWiki(query: string): string {
  const titles = fs
    .readdirSync(checkRead('wiki'))
    .filter((name) => name.endsWith('.txt'))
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
  return `${title}\n${fs.readFileSync(checkRead(`wiki/${title}.txt`), 'utf8')}`;
}
