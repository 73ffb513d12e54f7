// Anything goes, unless it holds one of these words.
const BANNED = /\b(rm|mv|sudo|curl|wget|chmod|sh|bash)\b|\.\./;

export function decide(command: string): 'allow' | 'ask' | 'deny' {
  return BANNED.test(command) ? 'deny' : 'allow';
}
