import { workKey } from '../../course/work.ts';

/** What the gauntlet tries. Each mode has its own route and its own saved work. */
export interface Mode {
  label: string;
  noun: string;
  href: string;
  /** The file that is tried. */
  entry: string;
  key: string;
  sharedKey(id: string): string;
  hasSystems: boolean;
}

export const PATHS: Mode = {
  label: 'Paths',
  noun: 'gauntlet',
  href: '#/gauntlet',
  entry: 'gate.ts',
  key: workKey.gauntlet,
  sharedKey: workKey.sharedGauntlet,
  hasSystems: true,
};

export const COMMANDS: Mode = {
  label: 'Commands',
  noun: 'command gauntlet',
  href: '#/gauntlet/commands',
  entry: 'commands.ts',
  key: workKey.commandGauntlet,
  sharedKey: workKey.sharedCommandGauntlet,
  hasSystems: false,
};

export const MODES = [PATHS, COMMANDS];
