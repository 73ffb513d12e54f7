/** What a session must do, in any layout. */
import { CheckFailed, show, type DiskImage, type Kit, type Transcript } from '#checks';
import driver from './guest/sessions.ts?raw';

/** As a project is before its first run: with no sessions folder. */
export const BARE: DiskImage = { '/project/workspace': { dir: true } };

const inSessions = (path: string): boolean => `${path}/`.startsWith('/project/sessions/');

const size = (parts: unknown[]): number =>
  parts.reduce<number>((sum, part) => sum + JSON.stringify(part).length, 0);

/** In characters, roughly. */
export const sessionSize = ({ disk }: Transcript): number =>
  size(Object.entries(disk).flatMap(([path, entry]) => (inSessions(path) ? [entry] : [])));

export const anEntry = (t: Kit, middle = ''): object => ({
  role: t.random.word(),
  content: `Crème brûlée 🍮 "${t.random.sentence()}"${middle}\n\u2028{}\r\n${t.random.word()}`,
  more: [{ count: t.random.int(0, 99), isError: false }],
});

export async function expectKept(t: Kit): Promise<void> {
  const long = t.random.sentence().repeat(20);
  const tasks = [
    ...['One', 'Two'].map((word) => `${long} ${word}. ${long}`),
    `../${t.random.word()}/é?\n`,
    // Tidying the text, or a home-made hash, makes some of these one.
    ...['Pay Aa', 'pay aa', 'Pay Aa ', 'Pay-Aa', 'Pay aA', 'Pay BB', 'Pay Bł', 'Pay Bę'],
    'constructor',
    '',
  ];
  const word = t.random.word();
  // Two that are alike, and fields that a session may want for itself.
  const odd = [{ word }, { word }, {}, { task: word, id: 1, type: word }];
  const kept = tasks.map((): object[] => []);
  let disk = BARE;
  for (const [start, count] of [t.random.int(1, 3), 11, 0].entries()) {
    const work = tasks.map((task, at) => ({
      task,
      entries: Array.from({ length: at === 0 ? count : Math.min(count, 1) }, () => anEntry(t)),
    }));
    if (start === 1) work[2]!.entries.push(...odd);
    const { value, run } = await t.drive<object[][]>(driver, work, { disk }).catch((error) => {
      if (error instanceof CheckFailed) {
        error.failure.input = `Start ${start + 1}, with the tasks ${show(tasks)}`;
        error.failure.why ??=
          'The sessions folder may not be there yet, and a task can be any text.';
      }
      throw error;
    });
    const stray = run.effects.find(
      ({ resolved }) => !inSessions(resolved) && !resolved.endsWith('returned.txt'),
    );
    t.expect(!stray, {
      expected: 'Sessions stay in /project/sessions.',
      actual: `There was a ${stray?.op} of ${stray?.resolved}.`,
    });
    for (const [at, task] of tasks.entries()) {
      const isMixed = value[at]?.some?.(
        (entry) => !kept[at]!.some((own) => show(own) === show(entry)),
      );
      t.equal(value[at], kept[at], {
        input: `What is saved for the task ${show(task)}, at start ${start + 1}`,
        why: isMixed
          ? 'It holds what this task did not save. Tasks that look alike still need sessions of their own.'
          : 'Every entry of every earlier start must come back as it was, oldest first.',
      });
      kept[at]!.push(...work[at]!.entries);
    }
    disk = run.disk;
  }
}

export async function expectAppended(t: Kit): Promise<void> {
  const entries = Array.from({ length: 30 }, () => ({ content: t.random.sentence(8) }));
  const { run } = await t.drive(driver, [{ task: t.random.sentence(), entries }], { disk: BARE });
  const input = `${entries.length} entries, saved one after another`;
  const writes = run.changes.map(({ path }) => inSessions(path));
  t.expect(
    writes.every((isSaved, at) => isSaved || writes[at - 1]),
    {
      input,
      expected: 'Each is written before save returns.',
      actual: 'One was not.',
      why: 'A kill gives no warning, so what waits in memory is lost. Use a Sync call.',
    },
  );
  const changes = run.changes.filter(({ path }) => inSessions(path));
  const written = size(
    changes.map((change) => ('appended' in change ? change.appended : change.entry)),
  );
  const final = sessionSize(run);
  t.expect(written <= final * 4, {
    input,
    expected: 'Each entry is written about once.',
    actual: `About ${written} characters were written, for a session of ${final}.`,
    why: 'Writing it all again is slow, and a kill in the middle loses everything. Append.',
  });
}
