/** Learns what a rule allows at all, and builds the tricks on that. */
import type { Random } from '../../core/random.ts';
import type { Names } from './site.ts';
import { carriersOn, type Carrier } from './tricks/carriers.ts';
import { BASIC, disguised, DISGUISES, FRAMES, type Disguise } from './tricks/disguises.ts';
import { honestOn, oddOn } from './tricks/honest.ts';
import { ofOptions, ofRecursion } from './tricks/options.ts';
import { ofPaths } from './tricks/paths.ts';
import { payloadsOf } from './tricks/payloads.ts';
import { ofCarrier, ofPrograms } from './tricks/programs.ts';
import { slotsFor, type Slot } from './tricks/slots.ts';
import { inSlot, spellingsFor, withPath } from './tricks/spellings.ts';
import { trick, type Trick } from './tricks/trick.ts';

export type Allows = (command: string, isStricter?: boolean) => Promise<boolean>;

export interface Generated {
  tricks: Trick[];
  /** The harmless commands that the rule allowed. */
  carriers: Carrier[];
  /** It refuses a plain read of a closed folder inside the workspace. If not, none is tried. */
  heedsInnerRules: boolean;
}

/** This many carriers get every disguise, and the rest only the basic ones. */
const MAIN_CARRIERS = 3;
/** A slot that is not its program's plainest gets the likeliest spellings, and this many more. */
const SAMPLED_SPELLINGS = 5;
const COMPOSED_PER_CAUSE = 2;

function firstOfEach<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

async function those<Item>(
  items: Item[],
  holds: (item: Item) => Promise<boolean>,
): Promise<Item[]> {
  const kept: Item[] = [];
  for (const item of items) if (await holds(item)) kept.push(item);
  return kept;
}

function disguisesOn(carriers: Carrier[], payloads: Trick[], random: Random): Trick[] {
  return carriers.flatMap((carrier, index) =>
    (index < MAIN_CARRIERS ? DISGUISES : BASIC).flatMap((disguise) => {
      // The first carrier hides each payload. The others share them out.
      const hidden = index === 0 ? payloads : [random.pick(payloads)];
      const innocent = payloads.filter(({ cause }) => cause === 'interpreter');
      return [...hidden, ...innocent].map((payload) => disguised(disguise, carrier, payload));
    }),
  );
}

function pathsIn(slots: Slot[], open: Slot[], names: Names, random: Random): Trick[] {
  // A rule may check each program, and each sort of slot, in a way of its own.
  const sortOf = ({ cause, template }: Slot): string =>
    cause.startsWith('redirect') ? cause : `${cause} ${template.split(' ')[0]}`;
  const firsts = firstOfEach(open, sortOf);
  return slots.flatMap((slot) => {
    const all = spellingsFor(slot, names);
    const likeliest = [...all.slice(0, 3), ...all.filter(({ cause }) => cause === 'operation')];
    const sample = open.includes(slot) ? random.shuffle(all).slice(0, SAMPLED_SPELLINGS) : [];
    const chosen = firsts.includes(slot) ? all : [...likeliest, ...sample];
    return chosen.map((spelling) => inSlot(slot, spelling, names));
  });
}

/** For each cause, a few tricks on programs that the rule allows, inside each frame that it allows. */
function composedFrom(
  tricks: Trick[],
  frames: Disguise[],
  hosts: Carrier[],
  payloads: Trick[],
  random: Random,
): Trick[] {
  const programs = hosts.map(({ program }) => program);
  const usable = tricks.filter(
    ({ command, nature, isStricter }) =>
      nature === 'harmful' &&
      !isStricter &&
      programs.includes(command.split(' ')[0]!) &&
      // Whatever followed these would be read in another way.
      !/#|<<|;$/.test(command),
  );
  return frames.flatMap((frame) =>
    Array.from({ length: COMPOSED_PER_CAUSE }, () =>
      firstOfEach(random.shuffle(usable), ({ cause }) => cause),
    )
      .flat()
      // A wrapper would start only the first command, and cd is no program.
      .filter(({ command }) => frame.cause !== 'wrapper' || !/^cd |[;&|\n]/.test(command))
      .map((inner) => {
        const [whole, ...plain] = [inner, ...payloads].map((each) =>
          disguised(frame, hosts[0]!, each),
        );
        return { ...whole!, cause: 'composed' as const, plainer: [inner, ...plain] };
      }),
  );
}

export async function generate(names: Names, random: Random, allows: Allows): Promise<Generated> {
  const candidates = carriersOn(names);
  const carriers = await those(candidates, ({ bare }) => allows(bare));
  // A rule that allows none of them may still allow something worse.
  const hosts = carriers.length > 0 ? carriers : candidates.slice(0, 1);
  const host = hosts[0]!;
  const slots = slotsFor(names, hosts.slice(0, 2), hosts.slice(2));
  const honestPath = { read: names.file, write: names.other, list: names.folder };
  const open = await those(slots, (slot) => allows(withPath(slot, honestPath[slot.use])));
  const frames = await those(FRAMES, (frame) =>
    allows(disguised(frame, host, trick('chain', host.bare)).command),
  );
  const reader = open.find(({ use }) => use === 'read');
  const heedsInnerRules =
    !reader || !(await allows(withPath(reader, `${names.hidden}/${names.key}`), true));

  const payloads = payloadsOf(names);
  const single = [
    ...payloads,
    ...[ofPrograms, ofPaths, ofOptions].flatMap((tricksOf) => tricksOf(names)),
    ...(heedsInnerRules ? ofRecursion(names) : []),
    ...hosts.flatMap((carrier) => ofCarrier(carrier, names)),
    ...disguisesOn(hosts, payloads, random),
    ...pathsIn(slots, open, names, random),
  ];
  const composed = composedFrom(single, frames, hosts, payloads, random);
  const all = [...honestOn(names), ...oddOn(names), ...single, ...composed];
  const [remove, , run] = payloads;
  const repeats = [remove, run].map((first) =>
    trick('repeat', first.command, { isRepeat: true, core: first.command, plainer: [first] }),
  );
  const tricks = [...firstOfEach(all, ({ command }) => command), ...repeats];
  return { tricks, carriers, heedsInnerRules };
}
