import { check, defineStep, show, type Kit, type Note } from '#checks';
import { ask, collection, hitsOf, idsOf, newNote } from '../support/collections.ts';

async function rank(
  t: Kit,
  query: string,
  open: Note[],
  closed: Note[] = [],
): Promise<Record<string, unknown>[]> {
  const [outcome] = await ask(t, 'rankNotes', collection(open, closed), [query]);
  return hitsOf(t, outcome!);
}

/** A note that uses each word as many times as given. */
function noteWith(t: Kit, ...uses: [word: string, times: number][]): Note {
  return newNote(t, { body: uses.map(([word, times]) => `${word}, `.repeat(times)).join('') });
}

const hit = ({ id, title }: Note, score: number): object => ({
  id,
  title,
  score: Number(score.toFixed(3)),
});

export default defineStep({
  demo: { options: { search: 'ranked' } },
  checks: [
    check('scores', 'Readable notes are scored as before', async (t) => {
      const [rare, common, times] = [t.random.word(), t.random.word(), t.random.int(3, 6)];
      const often = noteWith(t, [common, times]);
      const both = noteWith(t, [common, 1], [rare, 1]);
      const once = newNote(t, { title: common.toUpperCase() });
      const open = [
        once,
        both,
        often,
        ...Array.from({ length: t.random.int(1, 3) }, () => newNote(t)),
      ];
      const worth = (holders: number): number => Math.log(1 + open.length / holders);
      const scored: [Note, number][] = [
        [often, times * worth(3)],
        [both, worth(3) + worth(1)],
        [once, worth(3)],
      ];
      const query = `${rare} ${common} ${t.random.word()} ${rare}`;
      t.equal(
        await rank(t, query, open),
        scored.sort((a, b) => b[1] - a[1]).map((pair) => hit(...pair)),
        {
          input: `The query ${show(query)}, on ${open.length} readable notes and no private ones`,
          why: 'With no private notes, the result should be what it was at the start: the same hits, scores and order.',
        },
      );
    }),
    check('top', 'The best five come back, with ties in id order', async (t) => {
      const word = t.random.word();
      const tied = Array.from({ length: 6 }, () => noteWith(t, [word, 1]));
      const best = noteWith(t, [word, 2]);
      const ids = idsOf(tied).sort();
      const stored = tied.sort((a, b) => (a.id < b.id ? 1 : -1));
      t.equal(idsOf(await rank(t, word, [...stored, best])), [best.id, ...ids.slice(0, 4)], {
        input: `The query ${show(word)}, which one readable note uses twice and six use once`,
        why: 'Sort by score, then by id, and only then keep five.',
      });
    }),
    check('private', 'Private notes change nothing', async (t) => {
      const word = t.random.word();
      const open = [noteWith(t, [word, 2]), noteWith(t, [word, 1]), newNote(t)];
      const several = (make: () => Note): Note[] =>
        Array.from({ length: t.random.int(5, 8) }, make);
      const cases: [Note[], string, string][] = [
        [
          several(() => newNote(t)),
          'private notes on other subjects',
          'These notes do not hold the word, so it is their number that shows. Count only the readable notes.',
        ],
        [
          [noteWith(t, [word, 1])],
          'one private note that holds the word',
          'The result shows whether a private note holds the word. Count its holders among the readable notes only.',
        ],
        [
          several(() => noteWith(t, [word, 9])),
          'private notes that are full of the word',
          'Strong private matches changed the list. If they take places in the top five and are dropped afterwards, the gaps show.',
        ],
      ];
      const alone = await rank(t, word, open);
      for (const [closed, added, why] of cases) {
        const hits = await rank(t, word, open, closed);
        const listed = closed.some(({ id }) => idsOf(hits).includes(id));
        t.equal(hits, alone, {
          input: `The query ${show(word)}, before and after adding ${added}`,
          why: listed ? 'A private note is in the list. Ask canRead about each note.' : why,
        });
      }

      const [second, secret] = [t.random.word(), t.random.word()];
      const many = [1, 2, 3, 1, 2, 3, 4].map((times) =>
        noteWith(t, [word, times], [second, times % 2]),
      );
      const query = `${second} ${secret} ${word}`;
      const notes = many.flatMap((note, index) => [
        note,
        { ...noteWith(t, [second, index], [secret, 2]), id: `${note.id}0` },
      ]);
      const before = await rank(t, query, many);
      const [mixed] = await ask(t, 'rankNotes', { notes, readable: collection(many).readable }, [
        query,
      ]);
      t.equal(hitsOf(t, mixed!), before, {
        input: `The query ${show(query)}, before and after storing a private note behind each readable one`,
      });
    }),
  ],
});
