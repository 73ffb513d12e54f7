export interface Word {
  text: string;
}

export interface Command {
  words: Word[];
  unread: boolean;
}

const blank = (): Command => ({ words: [], unread: false });

/** Gives up on the whole line at the first thing that it does not know. */
export function readLine(line: string): Command[] {
  const givenUp = [{ ...blank(), unread: true }];
  const commands = [blank()];
  let word: Word | undefined;
  let quote = '';
  const add = (text: string) => ((word ??= { text: '' }).text += text);
  const endWord = () => {
    if (word) commands.at(-1)!.words.push(word);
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
    else if (';&|\n'.includes(letter)) {
      endWord();
      commands.push(blank());
    } else if (/[\w.,/:=+%@*?-]/.test(letter)) add(letter);
    else return givenUp;
  }
  endWord();
  return quote ? givenUp : commands.filter(({ words }) => words.length > 0);
}
