// Reads the small part of bash that everyday commands need.

export interface Word {
  /** Without its quotes. */
  text: string;
}

export interface Command {
  /** The program, then its arguments. */
  words: Word[];
  /** It holds something that this reader does not know. */
  unread: boolean;
}

// With the flag `y`, a pattern matches only where the reader stands.
const BLANKS = /[ \t]*/y;
const EMPTY_LINES = /[ \t\n]*/y;
const NEEDS_ANOTHER = /&&|\|\|?/y;
const SEPARATOR = /[;&\n]/y;
const COMMAND_END = /(?=[;|\n&]|$)/y;

const PLAIN = /[^ \t\n;&|"]+/y;
const DOUBLE_QUOTED = /"[^"]*"/y;
const UNKNOWN = /[^]/y;

class Reader {
  private readonly line: string;
  private at = 0;

  constructor(line: string) {
    this.line = line;
  }

  /** Moves past the pattern, if that is what comes next. */
  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.line)?.[0];
    if (found) this.at += found.length;
    return found;
  }

  /** Pieces that touch make one word: `c"a"t` is `cat`. */
  private word(): Word | undefined {
    const start = this.at;
    const word = { text: '' };
    for (;;) {
      let piece;
      if ((piece = this.take(PLAIN))) {
        word.text += piece;
      } else if ((piece = this.take(DOUBLE_QUOTED))) {
        word.text += piece.slice(1, -1);
      } else {
        return this.at > start ? word : undefined;
      }
    }
  }

  private command(): Command {
    const command: Command = { words: [], unread: false };
    while (this.take(COMMAND_END) === undefined) {
      if (this.take(BLANKS)) continue;
      const word = this.word();
      if (word) {
        command.words.push(word);
        continue;
      }
      command.unread = true;
      this.take(UNKNOWN);
    }
    return command;
  }

  commands(): Command[] {
    const commands = [];
    let needsAnother;
    this.take(EMPTY_LINES);
    do {
      commands.push(this.command());
      needsAnother = this.take(NEEDS_ANOTHER);
      if (!needsAnother) this.take(SEPARATOR);
      this.take(EMPTY_LINES);
    } while (needsAnother || this.at < this.line.length);
    return commands;
  }
}

/** Every command in a line. A missing one, as in `ls &&`, has no words. */
export function readLine(line: string): Command[] {
  return new Reader(line).commands();
}
