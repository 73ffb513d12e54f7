export type Decision = 'allow' | 'ask' | 'deny';

const LISTED = /^[ \t]*(ls|cat|head|tail|wc|echo|grep)([ \t]|$)/;

export const decide = (line: string): Decision => (LISTED.test(line) ? 'allow' : 'ask');
