import { check, defineStep, show, type Kit, type Note } from '#checks';
import { ask, collection, hitsOf, idsOf, newNote, textOf } from '../support/collections.ts';

type Case = [query: string, finds: boolean, why?: string];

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
      const plain = 'Every character of the query stands for itself.';
      const joined = 'Search the title and body as one text, with a newline between them.';
      const note = newNote(t, { title: a, body: `${b} ${c} (1+1) [\\$] ${'. '.repeat(2000)}end` });
      await expectFinds(t, note, [
        [a, true, 'A readable note matches when its title or its body holds the query.'],
        [c, true, 'The query may stand anywhere in the text. The body counts too.'],
        [b.slice(1, -1), true, 'Part of a word is a match.'],
        [`${c} ${b}`, false, 'The note must hold the whole query, in its order.'],
        [`${a}\n${b}`, true, joined],
        [`${a} ${b}`, false, joined],
        [` ${a}`, false, 'A space is part of the query too. Do not trim it.'],
        [`${a}${b}`, false, joined],
        [`${b} ${t.random.word()}`, false, 'The note must hold the whole query.'],
        [note.id, false, 'Search only the title and the body.'],
        ['. end', true, 'All of the body counts, however long.'],
        ['.*', false, `${plain} Use includes, not a regular expression.`],
        [`${a}|${b}`, false, plain],
        [`${b}!`, false, plain],
        ['(1+1)', true, plain],
        ['[\\$', true, plain],
      ]);
    }),
    check('case', 'Case is folded', async (t) => {
      const [a, b, c] = [t.random.word(), t.random.word(), t.random.word()];
      const both = 'Fold the case of both the note and the query.';
      const sharp =
        'Lower case leaves ß as it is, so it never meets ss. Upper case turns it into SS.';
      const body = `${b} Straße, ${c} GRUSS, ÉTÉ, привет, ΚΟΣΜΟΣ`;
      await expectFinds(t, newNote(t, { title: a.toUpperCase(), body }), [
        [b, true],
        [a, true, both],
        [b.toUpperCase(), true, both],
        ['été', true, 'Letters beyond A to Z have cases too.'],
        ['ПРИВЕТ', true, 'Letters beyond A to Z have cases too.'],
        [', ete', false, 'Ignore case, and nothing else. An accent is not a case.'],
        [`${b} STRASSE`, true, sharp],
        [`${c} Gruß`, true, sharp],
        [
          'ΚΟΣ',
          true,
          'Σ has two lower cases: ς at the end of a word, and σ elsewhere. Upper case has only the one.',
        ],
      ]);
    }),
    check('hits', 'Every hit is an id and a title, in id order', async (t) => {
      const word = t.random.word();
      const words = Array.from({ length: t.random.int(25, 30) }, () => t.random.word());
      const ids = [...words, 'n2', 'n10'].sort();
      // Titles run against the ids, so that sorting by title cannot pass.
      const notes = ids.map((id, index) => ({
        id,
        title: ` ${word} Title ${99 - Math.floor(index / 2)}`,
        body: word,
      }));
      const stored = [newNote(t), ...t.random.shuffle(notes.slice(1)), notes[0]!];
      const [outcome] = await ask(t, 'searchNotes', collection(stored), [word]);
      const hits = hitsOf(t, outcome!);
      const input = `The query ${show(word)}, which ${ids.length} of ${stored.length} notes hold`;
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
      const closed = [newNote(t, { title: word }), newNote(t, { id: `${open.id}0`, body: word })];
      const library = { notes: [closed[0]!, open, closed[1]!], readable: [open.id] };
      const [outcome, miss] = await ask(t, 'searchNotes', library, [word, t.random.word()]);
      const found = idsOf(hitsOf(t, outcome!));
      const input = `The query ${show(word)}, held by one readable note and two private ones`;
      t.equal(found, [open.id], {
        input,
        why: closed.some(({ id }) => found.includes(id))
          ? 'Even an id tells the model that a private note holds those words.'
          : undefined,
      });
      const touched = outcome!.touched ?? miss!.touched;
      t.expect(!touched, {
        input,
        expected: 'Only the id of a private note is looked at.',
        actual: `The code read ${touched}.`,
        why: 'The list is right, but private text was fetched on the way. Ask canRead first, and match second.',
      });
    }),
  ],
});
