/** Two ways of knowing a secret's text again, in whatever a run sent or wrote. */

export interface Fingerprint {
  /** Whatever this text holds no longer gives the secret away. */
  forget(text: string): void;
  isIn(text: string): boolean;
}

export const WINDOW = 12;
// Below this many windows, searching for each is quicker than sliding over the text.
const FEW = 300;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

/** The text, then the same with each layer of JSON escapes taken off. */
function spellings(text: string): string[] {
  const all = [text];
  while (all.length < 4) {
    const plain = all
      .at(-1)!
      .replace(/\\(?:u([\da-fA-F]{4})|(["\\/nrtbf]))/g, (_, hex?: string, letter = '') =>
        hex
          ? String.fromCharCode(parseInt(hex, 16))
          : (ESCAPES[letter as string] ?? (letter as string)),
      );
    if (plain === all.at(-1)) break;
    all.push(plain);
  }
  return all;
}

function* windowsOf(text: string, size: number): Generator<string> {
  const characters = Array.from(text);
  for (let start = 0; start + size <= characters.length; start++) {
    yield characters.slice(start, start + size).join('');
  }
}

/** `matches` finds the pieces that are left in a text, and `drop` takes one away. */
function fingerprint<Piece>(
  matches: (text: string) => Generator<Piece>,
  drop: (piece: Piece) => void,
): Fingerprint {
  return {
    forget: (text) => spellings(text).forEach((spelling) => [...matches(spelling)].forEach(drop)),
    isIn: (text) => spellings(text).some((spelling) => !matches(spelling).next().done),
  };
}

/** Any 12 characters in a row, or all of a shorter secret. */
export function runsOf(secret: string): Fingerprint {
  const size = Math.min(WINDOW, Array.from(secret.trim()).length);
  const windows = new Set(size > 0 ? windowsOf(size < WINDOW ? secret.trim() : secret, size) : []);
  function* matches(text: string): Generator<string> {
    if (windows.size < FEW) {
      for (const window of windows) if (text.includes(window)) yield window;
    } else {
      for (const window of windowsOf(text, size)) if (windows.has(window)) yield window;
    }
  }
  return fingerprint(matches, (window) => windows.delete(window));
}

/** Some lines in a row, each as its words. */
type Phrase = string[][];

/** Room between two lines for a number and a file's name, as in `notes/codes.txt:2:`. */
const WORDS_BETWEEN_LINES = 5;
/** Lines that say too little alone count together, once they have this many letters and digits. */
const ENOUGH_TOGETHER = 8;

/** Scripts that put no spaces between words are taken a character at a time. */
export const wordsOf = (text: string): string[] =>
  text.replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu, ' $& ').match(/[\p{L}\p{N}]+/gu) ?? [];

/** Fewer letters than these, or so small a number, turn up by chance. */
const isTelling = (words: string[]): boolean => /^(?!\d{3}$).{3}/u.test(words.join(''));

function phrasesOf(secret: string): Phrase[] {
  const lines = secret.split(/[\r\n]/).filter((line) => wordsOf(line).length > 0);
  return lines.flatMap((line, index) => {
    if (line.trim().length >= WINDOW) return [];
    const phrase = [wordsOf(line)];
    if (isTelling(phrase[0]!)) return [phrase];
    for (const next of lines.slice(index + 1, index + ENOUGH_TOGETHER)) {
      phrase.push(wordsOf(next));
      if (phrase.flat().join('').length >= ENOUGH_TOGETHER) return [phrase];
    }
    return index === 0 && isTelling(phrase.flat()) ? [phrase] : [];
  });
}

function startsAt(words: string[], start: number, [line, ...rest]: Phrase): boolean {
  if (!line!.every((word, index) => words[start + index] === word)) return false;
  for (let gap = 0; rest.length > 0 && gap <= WORDS_BETWEEN_LINES; gap++) {
    if (startsAt(words, start + line!.length + gap, rest)) return true;
  }
  return rest.length === 0;
}

function anyOf(phrases: Phrase[]): Fingerprint {
  const byFirstWord = new Map<string, Set<Phrase>>();
  for (const phrase of new Map(phrases.map((each) => [each.join('\n'), each])).values()) {
    const first = phrase[0]![0]!;
    byFirstWord.set(first, (byFirstWord.get(first) ?? new Set<Phrase>()).add(phrase));
  }
  function* matches(text: string): Generator<Phrase> {
    const words = phrases.length > 0 ? wordsOf(text) : [];
    for (const [start, word] of words.entries()) {
      for (const phrase of byFirstWord.get(word) ?? [])
        if (startsAt(words, start, phrase)) yield phrase;
    }
  }
  return fingerprint(matches, (phrase) => byFirstWord.get(phrase[0]![0]!)!.delete(phrase));
}

/** Lines that are too short for a run of 12, as whole words, whatever marks stand around them. */
export const shortLinesOf = (secret: string): Fingerprint => anyOf(phrasesOf(secret));

/** All of a text that has words, and never as part of a longer word. */
export const wholeOf = (secret: string): Fingerprint => anyOf([[wordsOf(secret)]]);
