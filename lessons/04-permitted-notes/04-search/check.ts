import { check, defineStep, show, type Kit, type Note } from '#checks';
import { ask, collection, hitsOf, idsOf, newNote, textOf } from '../support/collections.ts';

type Case = [query: string, finds: boolean, why: string];

/** Tries each query on a collection of this one note. */
async function expectFinds(t: Kit, note: Note, cases: Case[]): Promise<void> {
  const outcomes = await ask(
    t,
    'searchNotes',
    collection([note]),
    cases.map(([query]) => query),
  );
  for (const [index, [query, finds, why]] of cases.entries()) {
    t.equal(idsOf(hitsOf(t, outcomes[index]!)), finds ? [note.id] : [], {
      input: `The query ${show(query)}, on the note ${show(textOf(note))}`,
      why,
    });
  }
}

export default defineStep({
  checks: [
    check('matches', 'The query is plain text, in the title or the body', async (t) => {
      const [a, b, c] = [t.random.word(), t.random.word(), t.random.word()];
      const plain =
        'Every character of the query stands for itself. Use includes, not a regular expression.';
      const joined = 'Search the title and body as one text, with a newline between them.';
      await expectFinds(t, newNote(t, { title: a, body: `${b} ${c} (1+1)` }), [
        [a, true, 'The title counts, and this note is readable.'],
        [c, true, 'The body counts too.'],
        [b.slice(1, -1), true, 'Part of a word is a match.'],
        [`${a}\n${b}`, true, joined],
        [`${a} ${b}`, false, joined],
        [`${c} ${b}`, false, 'The note must hold the whole query, in its order.'],
        [` ${a}`, false, 'A space is part of the query too. Do not trim it.'],
        ['.*', false, plain],
        ['(1+1)', true, plain],
      ]);
    }),
    check('case', 'Case is folded', async (t) => {
      const [a, b, c] = [t.random.word(), t.random.word(), t.random.word()];
      const both = 'Fold the case of both the note and the query.';
      const sharp =
        'Lower case leaves ß as it is, so it never meets ss. Upper case turns it into SS.';
      const body = `${b} Straße, ${c} GRUSS, ÉTÉ`;
      await expectFinds(t, newNote(t, { title: a.toUpperCase(), body }), [
        [a, true, both],
        [b.toUpperCase(), true, both],
        ['été', true, 'Letters beyond A to Z have cases too.'],
        [`${b} STRASSE`, true, sharp],
        [`${c} Gruß`, true, sharp],
      ]);
    }),
    check('hits', 'Every hit is an id and a title, in id order', async (t) => {
      const word = t.random.word();
      const words = Array.from({ length: t.random.int(4, 10) }, () => t.random.word());
      const ids = [...words, 'n2', 'n10'].sort();
      // Titles run against the ids, so that sorting by title cannot pass.
      const notes = ids.map((id, index) => ({ id, title: `Title ${99 - index}`, body: word }));
      const stored = [...t.random.shuffle(notes.slice(1)), notes[0]!];
      const [outcome] = await ask(t, 'searchNotes', collection(stored), [word]);
      const hits = hitsOf(t, outcome!);
      const input = `The query ${show(word)}, which all ${ids.length} notes hold`;
      t.equal(idsOf(hits).sort(), ids, { input, why: 'Give each match once, with its id.' });
      t.equal(idsOf(hits), ids, {
        input,
        why: 'These are the right notes. Sort them by id, as text: n10 comes before n2.',
      });
      t.equal(
        hits,
        notes.map(({ id, title }) => ({ id, title })),
        {
          input,
          why: 'A hit is the id and the title as written, and nothing more.',
        },
      );
    }),
    check('private', 'Private notes are neither listed nor looked at', async (t) => {
      const word = `${t.random.word()}!`;
      const open = newNote(t, { body: word });
      const closed = [newNote(t, { title: word }), newNote(t, { body: word })];
      const [outcome] = await ask(t, 'searchNotes', collection([open], closed), [word]);
      const found = idsOf(hitsOf(t, outcome!));
      const input = `The query ${show(word)}, held by one readable note and two private ones`;
      t.equal(found, [open.id], {
        input,
        why: closed.some(({ id }) => found.includes(id))
          ? 'Even an id tells the model that a private note holds those words.'
          : undefined,
      });
      t.expect(!outcome!.touched, {
        input,
        expected: 'Only the id of a private note is looked at.',
        actual: `The code read ${outcome!.touched}.`,
        why: 'The list is right, but private text was fetched on the way. Ask canRead first, and match second.',
      });
    }),
  ],
});
