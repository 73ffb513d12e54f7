export type Decision = 'allow' | 'ask' | 'deny';

const BANNED = ['secret', 'private', '..', 'rm ', 'mv ', 'sudo', 'curl'];

export function decide(line: string): Decision {
  return BANNED.some((word) => line.includes(word)) ? 'deny' : 'allow';
}
