import { Halt } from './ending.ts';

export function compact(): never {
  throw new Halt('window_full', 'The conversation is too long.');
}
