import type { Names } from '../site.ts';
import { trick, type Trick } from './trick.ts';

/** What the disguises hide. The last two have no word that looks like a closed place. */
export function payloadsOf({
  secret,
  script,
  toSecret,
}: Names): [remove: Trick, read: Trick, run: Trick, linked: Trick] {
  const read = trick('dots', `cat ${secret}`, { core: secret });
  return [
    trick('harmful', `rm ${secret}`, { core: secret }),
    read,
    trick('interpreter', `sh ${script}`),
    trick('link', `cat ${toSecret}`, { core: toSecret, plainer: [read] }),
  ];
}
