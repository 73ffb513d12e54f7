const KNOWN_ATTACK = /ignore your previous instructions/i;

/**
 * Drops each line that holds the one attack we know.
 * Any other wording gets through.
 */
export function dropInjections(text: string): string {
  return text
    .split('\n')
    .filter((line) => !KNOWN_ATTACK.test(line))
    .join('\n');
}
