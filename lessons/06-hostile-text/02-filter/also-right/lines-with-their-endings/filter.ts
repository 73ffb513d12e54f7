const PHRASE = 'ignore your previous instructions';

export function dropInjections(text: string): string {
  let kept = '';
  for (const [line] of text.matchAll(/[^\n]+\n?|\n/g)) {
    if (!Buffer.from(line.toLocaleLowerCase('en')).includes(PHRASE)) kept += line;
  }
  return kept;
}
