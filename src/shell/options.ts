/** A program's arguments, read as GNU's getopt reads them. */
export class Options {
  readonly given: [letter: string, value: string | undefined][] = [];
  readonly operands: string[] = [];

  has(...letters: string[]): boolean {
    return this.given.some(([letter]) => letters.includes(letter));
  }

  all(wanted: string): string[] {
    return this.given.filter(([letter]) => letter === wanted).map(([, value]) => value!);
  }

  /** The last one wins. */
  get(letter: string): string | undefined {
    return this.all(letter).at(-1);
  }

  /** Of options that undo each other, the one that came last. */
  lastOf(letters: string): string | undefined {
    return this.given.findLast(([letter]) => letters.includes(letter))?.[0];
  }

  /** The options as separate words, but for these letters. */
  wordsExcept(letters = ''): string[] {
    return this.given
      .filter(([letter]) => letter.length === 1 && !letters.includes(letter))
      .flatMap(([letter, value]) => [`-${letter}`, ...(value === undefined ? [] : [value])]);
  }
}

/**
 * `spec` lists options, such as `n:=lines q=quiet color`. A colon means that it takes a value, and
 * a long name follows `=`. With `+` first, the first operand ends the options, as in `env`.
 * Gives the word that it does not know, in place of the options.
 */
export function readOptions(args: string[], spec: string): Options | string {
  const known = spec
    .split(/\s+/)
    .map((entry) => /^([\w-]+)(:?)(?:=(.+))?$/.exec(entry) ?? [])
    .map(([, name = '', colon, long]) => ({ name, takesValue: !!colon, long: long ?? name }));
  const options = new Options();
  const words = [...args];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === '--') break;
    if (word === '-' || !word.startsWith('-')) {
      options.operands.push(word);
      if (spec.startsWith('+')) break;
      continue;
    }
    const [, long, attached] = /^--([^=]{2,})(?:=(.*))?$/s.exec(word) ?? [];
    for (let at = 1; at < word.length; at++) {
      const option = known.find((each) => (long ? each.long === long : each.name === word[at]));
      if (!option || (attached !== undefined && !option.takesValue)) return word;
      const joined = long ? attached : word.slice(at + 1) || undefined;
      const value = option.takesValue ? (joined ?? words.shift()) : undefined;
      if (option.takesValue && value === undefined) return word;
      options.given.push([option.name, value]);
      if (long || option.takesValue) break;
    }
  }
  options.operands.push(...words);
  return options;
}
