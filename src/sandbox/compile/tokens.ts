/** Sucrase's own parser. It is not part of its public interface, so its version is pinned. */
import { parse } from 'sucrase/dist/parser';
import { isTopLevelDeclaration, type Token } from 'sucrase/dist/parser/tokenizer';
import { TokenType } from 'sucrase/dist/parser/tokenizer/types';

export interface Word {
  /** As written: a string keeps its quotes. */
  text: string;
  start: number;
  end: number;
  /** A reserved word in use as one, unlike the `import` of `x.import`. */
  isKeyword: boolean;
  isString: boolean;
  startsLine: boolean;
  isTopLevel: boolean;
  isType: boolean;
  /** It is a name that a top-level declaration brings in. */
  declares: boolean;
}

export function wordsOf(source: string, isTypeScript: boolean): Word[] {
  return parse(source, false, isTypeScript, false).tokens.map((token: Token, index, all) => {
    const isText = token.type === TokenType.template;
    return {
      text: isText ? '' : source.slice(token.start, token.end),
      start: token.start,
      end: token.end,
      isKeyword: (token.type & TokenType.IS_KEYWORD) !== 0,
      isString: token.type === TokenType.string,
      startsLine: source.slice(all[index - 1]?.end, token.start).includes('\n'),
      isTopLevel: token.scopeDepth === 0,
      isType: token.isType,
      declares: isTopLevelDeclaration(token),
    };
  });
}

/** The word that closes the bracket at `open`. Any other word closes itself. */
export function closing(words: Word[], open: number): number {
  for (let at = open, depth = 0; ; at++) {
    const { text } = words[at]!;
    depth += /^(\$?\{|\(|\[)$/.test(text) ? 1 : /^[})\]]$/.test(text) ? -1 : 0;
    if (depth <= 0) return at;
  }
}

/** The loop's label if it has one, which must stay on it, or else its `for`. `case a.b:` and `default:` are none. */
export function startOfLoop(words: Word[], at: number): number {
  const isLabelled =
    words[at - 1]?.text === ':' &&
    !/^(case|\.)$/.test(words[at - 3]?.text ?? '') &&
    /^(?!default$)[\w$]+$/.test(words[at - 2]!.text);
  return isLabelled ? at - 2 : at;
}

/** Replacements in a source text that leave every line where it was. */
export class Rewrite {
  readonly #edits: [start: number, end: number, text: string][] = [];

  constructor(private readonly source: string) {}

  /** Replaces the words from `first` to `last`, and keeps the line breaks that `text` lacks. */
  replace(first: Word, last: Word, text: string): void {
    const breaks = (part: string): number => part.split('\n').length;
    const lost = breaks(this.source.slice(first.start, last.end)) - breaks(text);
    this.#edits.push([first.start, last.end, text + '\n'.repeat(Math.max(0, lost))]);
  }

  insert(at: number, text: string): void {
    this.#edits.push([at, at, text]);
  }

  toString(): string {
    let [result, at] = ['', 0];
    for (const [start, end, text] of this.#edits.sort((a, b) => a[0] - b[0])) {
      result += this.source.slice(at, start) + text;
      at = end;
    }
    return result + this.source.slice(at);
  }
}
