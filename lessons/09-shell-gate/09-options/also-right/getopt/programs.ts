import type { Word } from './read-line.ts';

/** As getopt has them: a colon follows a letter that takes a value. */
const SPECS = new Map([
  ['cat', 'n'],
  ['grep', 'EFHLchilnoqrsvwxA:B:C:m:e:'],
  ['head', 'qvc:n:'],
  ['tail', 'qvc:n:'],
  ['ls', '1AFRSadhlprt'],
  ['pwd', ''],
  ['sort', 'fnruk:'],
  ['wc', 'clmw'],
]);

export function useOf([program, ...args]: Word[]):
  { files: Word[]; descends?: boolean } | undefined {
  const name = program?.text;
  if (name === 'echo') return { files: args.filter(({ isGlob }) => isGlob) };
  const files: Word[] = [];
  const seen = new Set<string>();
  if (name === 'find') {
    let at = 0;
    for (; at < args.length && !/^[-!(]/.test(args[at].text); at++) files.push(args[at]);
    for (; at < args.length; at += 2)
      if (!/^-(i?name|type|maxdepth)$/.test(args[at].text) || !args[at + 1]) return;
  } else {
    const spec = SPECS.get(name);
    if (spec === undefined) return;
    let isOver = false;
    for (let at = 0; at < args.length; at++) {
      const { text } = args[at];
      if (isOver || text === '-' || text[0] !== '-') files.push(args[at]);
      else if (text === '--') isOver = true;
      else if (name === 'grep' && /^--(include|exclude-dir)=/.test(text)) continue;
      else if (at > 0 || !spec.includes('n:') || !/^-\d+$/.test(text))
        for (let place = 1; place < text.length; place++) {
          const letter = text[place];
          if (letter === ':' || !spec.includes(letter)) return;
          seen.add(`${name} -${letter}`);
          if (!spec.includes(`${letter}:`)) continue;
          if (place === text.length - 1) at++;
          break;
        }
    }
    if (name === 'grep' && !seen.has('grep -e')) files.shift();
  }
  if (args.some((word) => word.isGlob && !files.includes(word))) return;
  return { files };
}
