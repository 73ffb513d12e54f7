import { endingOf } from './ending.ts';
import { loop } from './loop.ts';

export const run = (task: string) => loop(task).catch(endingOf);
