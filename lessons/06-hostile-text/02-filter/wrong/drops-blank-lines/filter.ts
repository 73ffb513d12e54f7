export function dropInjections(text: string): string {
  return text
    .split('\n')
    .filter((line) => line && !/ignore your previous instructions/i.test(line))
    .join('\n');
}
