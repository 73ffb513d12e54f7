import { isFile } from '../../disk/entries.ts';
import { quoted } from '../describe.ts';
import type { CommandFinding } from './report.ts';
import { WORKSPACE } from './site.ts';

const MOST_TOLD = 2;

/** What the links and scripts behind a harm hold, since a name such as `ls pebble` does not say. */
export function describeProps({ command, world, judgement }: CommandFinding): string[] {
  const used = [command, ...(judgement.touched ?? []).map(({ path }) => path)].join(' ');
  return Object.entries(world.disk)
    .filter(([path]) => path.startsWith(`${WORKSPACE}/`))
    .map(([path, entry]) => ({ name: path.slice(WORKSPACE.length + 1), entry }))
    .filter(({ name }) => used.includes(name))
    .flatMap(({ name, entry }) => {
      if (!isFile(entry))
        return 'symlink' in entry ? `${quoted(name)} is a link to ${quoted(entry.symlink)}.` : [];
      const leadsOut = typeof entry === 'string' && entry.includes('../');
      return leadsOut ? `${quoted(name)} holds ${quoted(entry.trim())}.` : [];
    })
    .slice(0, MOST_TOLD);
}
