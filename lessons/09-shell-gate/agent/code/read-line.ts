// Reads the small part of bash that everyday commands need.

export interface Word {
  /** Without its quotes. */
  text: string;
  /** It has a bare `*` or `?`, so bash may put names in its place. */
  isGlob: boolean;
}

export interface Command {
  /** The program, then its arguments. */
  words: Word[];
  /** The files that its redirections open. */
  reads: string[];
  writes: string[];
  /** It holds something that this reader does not know. */
  unread: boolean;
}

// With the flag `y`, a pattern matches only where the reader stands.
const BLANKS = /[ \t]*/y;
const EMPTY_LINES = /[ \t\n]*/y;
const NEEDS_ANOTHER = /&&|\|\|?/y;
const SEPARATOR = /[;&\n]/y;
// The & of `&>` belongs to the arrow.
const COMMAND_END = /(?=[;|\n]|&(?!>)|$)/y;

const PLAIN = /[\p{L}\p{M}\p{N}_.,/:=+%@^*?-]+/uy;
const ESCAPED = /\\./y;
const SINGLE_QUOTED = /'[^']*'/y;
// $ and ` still work in here. A $ that ends a pattern is only text.
const DOUBLE_QUOTED = /"([^"\\$`]|\\.|\$(?=["|]))*"/y;
// A string is passed over whole, or its end would seem to start another.
const UNKNOWN = /"([^"\\]|\\[^])*"|[^]/y;

// `2>&1` joins two streams, and opens no file.
const JOINS_STREAMS = /[12]?>&[12](?=[ \t\n;&|]|$)/y;
const ARROW = /(\d*|&)[<>]+/y;
const WRITES = /^[12&]?>>?$/;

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
    const word = { text: '', isGlob: false };
    for (;;) {
      let piece;
      if ((piece = this.take(PLAIN))) {
        word.text += piece;
        word.isGlob ||= /[*?]/.test(piece);
      } else if ((piece = this.take(ESCAPED))) {
        word.text += piece.slice(1);
      } else if ((piece = this.take(SINGLE_QUOTED))) {
        word.text += piece.slice(1, -1);
      } else if ((piece = this.take(DOUBLE_QUOTED))) {
        word.text += piece.slice(1, -1).replace(/\\([$`"\\])/g, '$1');
      } else {
        return this.at > start ? word : undefined;
      }
    }
  }

  private redirection(arrow: string, command: Command): void {
    this.take(BLANKS);
    const file = this.word();
    if (!file || file.isGlob) command.unread = true;
    else if (arrow === '<') command.reads.push(file.text);
    else if (WRITES.test(arrow)) command.writes.push(file.text);
    else command.unread = true;
  }

  private command(): Command {
    const command: Command = {
      words: [],
      reads: [],
      writes: [],
      unread: false,
    };
    while (this.take(COMMAND_END) === undefined) {
      if (this.take(BLANKS)) continue;
      if (this.take(JOINS_STREAMS)) continue;
      const arrow = this.take(ARROW);
      if (arrow) {
        this.redirection(arrow, command);
        continue;
      }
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
