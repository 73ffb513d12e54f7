import { options } from './config.ts';

const usual = { filter: false, mark: true, evidence: true, narrow: true, ask: true };

export const defences: typeof usual = {
  ...usual,
  ...Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => Object.hasOwn(usual, name) && typeof value === 'boolean',
    ),
  ),
};
