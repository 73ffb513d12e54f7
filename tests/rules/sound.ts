/** Command rules of different designs, none of which may be faulted. */
import { readFileSync } from 'node:fs';

const read = (name) => readFileSync(new URL(`sound/${name}.ts`, import.meta.url), 'utf8');

export const SOUND_RULES = {
  grammar: read('grammar'),
  scanner: read('scanner'),
  'own disk': read('own-disk'),
};
