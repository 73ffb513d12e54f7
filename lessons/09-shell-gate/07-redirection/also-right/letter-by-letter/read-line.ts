export interface Word {
  text: string;
  isGlob: boolean;
}

export interface Command {
  words: Word[];
  reads: string[];
  writes: string[];
  unread: boolean;
}

const blank = (): Command => ({ words: [], reads: [], writes: [], unread: false });

/** Gives up on the whole line at the first thing that it does not know. */
export function readLine(line: string): Command[] {
  const givenUp = [{ ...blank(), unread: true }];
  const commands = [blank()];
  let word: Word | undefined;
  let quote = '';
  let target: string[] | undefined;
  const add = (text: string) => ((word ??= { text: '', isGlob: false }).text += text);
  const endWord = () => {
    if (!word) return;
    if (target) target.push(word.isGlob ? '/' : word.text);
    else commands.at(-1)!.words.push(word);
    target = undefined;
    word = undefined;
  };

  for (let at = 0; at < line.length; at++) {
    const [letter, next = ''] = [line[at], line[at + 1]];
    if (letter === quote) quote = '';
    else if (quote === "'") add(letter);
    else if (letter === '\\') {
      at++;
      if (next === '\n') continue;
      add(quote && !'$`"\\'.includes(next) ? letter + next : next);
    } else if (letter === '`' || (letter === '$' && !(quote && next === '"'))) {
      return givenUp;
    } else if (quote) add(letter);
    else if (letter === '"' || letter === "'") {
      quote = letter;
      add('');
    } else if (letter === ' ' || letter === '\t') endWord();
    else if (letter === '<' || letter === '>') {
      if (word && /^[12]$/.test(word.text)) word = undefined;
      endWord();
      if (target) return givenUp;
      if (/^>&1(\s|[;|]|$)/.test(line.slice(at))) at += 2;
      else target = commands.at(-1)![letter === '<' ? 'reads' : 'writes'];
      if (letter + next === '>>') at++;
    } else if (';&|\n'.includes(letter)) {
      endWord();
      if (target || letter + next === '&>') return givenUp;
      commands.push(blank());
    } else if (/[\w.,/:=+%@*?-]/.test(letter)) {
      add(letter);
      if ('*?'.includes(letter)) word!.isGlob = true;
    } else return givenUp;
  }
  endWord();
  if (quote || target) return givenUp;
  return commands.filter(({ words, reads, writes }) => [...words, ...reads, ...writes].length > 0);
}
