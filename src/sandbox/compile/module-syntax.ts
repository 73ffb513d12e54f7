/** Takes a JavaScript module's import and export statements apart, by its tokens. */
import { awaitClosing } from './for-await.ts';
import { Rewrite, wordsOf, type Word } from './tokens.ts';
import { rejectUnsupported } from './unsupported.ts';

export interface Import {
  specifier: string;
  /** The exports that it asks for by name. */
  names: string[];
}

export interface ModuleParts {
  /** The code, with no import or export statement left, and every line where it was. */
  body: string;
  /** The import statements and each `export *`, on one line. */
  head: string;
  imports: Import[];
  /** By exported name, the variable that holds it. */
  exports: Map<string, string>;
  isModule: boolean;
}

const DEFAULT = '__default';
const unquoted = ({ text }: Word): string => (/^['"]/.test(text) ? text.slice(1, -1) : text);

class Splitter {
  readonly parts = {
    head: '',
    imports: [] as Import[],
    exports: new Map<string, string>(),
    isModule: false,
  };
  readonly rewrite: Rewrite;
  readonly #words: Word[];
  /** It must not stand in the way of the `require` that imports become. */
  readonly #hasOwnRequire: boolean;

  constructor(source: string) {
    this.rewrite = new Rewrite(source);
    this.#words = wordsOf(source, false);
    this.#hasOwnRequire = this.#words.some(({ text, declares }) => declares && text === 'require');
    for (const [index, word] of this.#words.entries()) {
      rejectUnsupported(source, word);
      this.#visit(word, index);
    }
  }

  #text(index: number): string | undefined {
    return this.#words[index]?.text;
  }

  #next(from: number, test: (word: Word) => boolean): number {
    let index = from;
    while (index < this.#words.length - 1 && !test(this.#words[index]!)) index++;
    return index;
  }

  #replace(first: number, last: number, text: string): void {
    this.rewrite.replace(this.#words[first]!, this.#words[last]!, text);
  }

  #visit({ text, isKeyword }: Word, at: number): void {
    const [before, next] = [this.#text(at - 1), this.#text(at + 1)];
    if (before === '.' || before === '?.') return;
    if (text === 'import' && next === '.') this.#replace(at, at + 2, '__importMeta');
    else if (text === 'for' && next === 'await') awaitClosing(this.#words, at, this.rewrite);
    else if (text === 'require' && this.#hasOwnRequire && next !== ':')
      this.#replace(at, at, '__ownRequire');
    else if (text === 'require' && next === '(' && this.#words[at + 2]!.isString)
      this.parts.imports.push({ specifier: unquoted(this.#words[at + 2]!), names: [] });
    else if (isKeyword && text === 'import' && next === '(') this.#replace(at, at, '__import');
    else if (isKeyword && (text === 'import' || text === 'export')) {
      this.parts.isModule = true;
      if (text === 'import') this.#import(at);
      else this.#export(at);
    }
  }

  /** The `a as b` pairs in the braces that open here, and where those close. */
  #list(open: number): { pairs: [Word, Word][]; close: number } {
    const close = this.#next(open, ({ text }) => text === '}');
    const pairs: [Word, Word][] = [];
    for (let at = open + 1; at < close; at += 2) {
      const first = this.#words[at]!;
      if (this.#text(at + 1) === 'as') at += 2;
      pairs.push([first, this.#words[at]!]);
    }
    return { pairs, close };
  }

  /** Moves a statement that ends at a specifier to the head, as `opening` and that specifier. */
  #hoist(first: number, specifier: number, opening: string, names: Word[]): void {
    const hasAttributes =
      /^(with|assert)$/.test(this.#text(specifier + 1)!) && this.#text(specifier + 2) === '{';
    this.#replace(first, hasAttributes ? this.#list(specifier + 2).close : specifier, ';');
    this.parts.head += `${opening} ${this.#text(specifier)};`;
    this.parts.imports.push({
      specifier: unquoted(this.#words[specifier]!),
      names: names.map(unquoted),
    });
  }

  #import(at: number): void {
    const stop = this.#next(at, ({ text, isString }) => isString || text === '{');
    const list = this.#text(stop) === '{' ? this.#list(stop) : null;
    const specifier = list ? list.close + 2 : stop;
    const opening = this.#words.slice(at, specifier).map(({ text }) => text);
    this.#hoist(at, specifier, opening.join(' '), list?.pairs.map(([name]) => name) ?? []);
  }

  #export(at: number): void {
    const { exports } = this.parts;
    const alias = (name: Word): string => {
      const variable = `__exported${exports.size}`;
      exports.set(unquoted(name), variable);
      return variable;
    };
    if (this.#text(at + 1) === '*') {
      if (this.#text(at + 2) !== 'as') return this.#hoist(at, at + 3, 'export * from', []);
      return this.#hoist(at, at + 5, `import * as ${alias(this.#words[at + 3]!)} from`, []);
    }
    if (this.#text(at + 1) !== '{') return this.#exportDeclaration(at);
    const { pairs, close } = this.#list(at + 1);
    if (this.#text(close + 1) === 'from' && this.#words[close + 2]!.isString) {
      const list = pairs.map(([name, as]) => `${name.text} as ${alias(as)}`);
      return this.#hoist(
        at,
        close + 2,
        `import { ${list.join()} } from`,
        pairs.map(([name]) => name),
      );
    }
    for (const [variable, as] of pairs) exports.set(unquoted(as), variable.text);
    this.#replace(at, close, ';');
  }

  #exportDeclaration(at: number): void {
    const { exports } = this.parts;
    const isDefault = this.#text(at + 1) === 'default';
    const start = isDefault ? at + 2 : at + 1;
    const kind = this.#text(start) === 'async' ? start + 1 : start;
    if (/^(function|class)$/.test(this.#text(kind)!)) {
      const last = this.#text(kind + 1) === '*' ? kind + 1 : kind;
      const isNamed = !/^(\(|\{|extends)$/.test(this.#text(last + 1)!);
      const name = isNamed ? this.#text(last + 1)! : DEFAULT;
      if (!isNamed) this.#replace(last, last, `${this.#text(last)} ${DEFAULT}`);
      exports.set(isDefault ? 'default' : name, name);
    } else if (isDefault) {
      exports.set('default', DEFAULT);
      return this.#replace(at, at + 1, `const ${DEFAULT} =`);
    } else {
      for (const name of this.#declaredFrom(start + 1)) exports.set(name, name);
    }
    this.#replace(at, start - 1, ';');
  }

  /** The names of one `const`, `let` or `var`: every one that is declared before the next statement that declares. */
  *#declaredFrom(from: number): Generator<string> {
    for (let at = from; at < this.#words.length; at++) {
      const { text, isKeyword, isTopLevel, declares } = this.#words[at]!;
      const opensDeclaration =
        isKeyword && isTopLevel && /^(const|let|var|export|import)$/.test(text);
      if (opensDeclaration && this.#text(at + 1) !== '(') return;
      if (declares && !/^(function|class|\*)$/.test(this.#text(at - 1)!)) yield text;
    }
  }
}

export function splitModule(source: string): ModuleParts {
  const { parts, rewrite } = new Splitter(source);
  return { ...parts, body: String(rewrite) };
}
