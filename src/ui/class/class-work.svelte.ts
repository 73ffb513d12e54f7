import { messageOf } from '../../core/errors.ts';
import { freshSeed } from '../../core/random.ts';
import { scenarioId } from '../../course/exercise.ts';
import type { Mark } from '../../marking/mark.ts';
import { paperOf, type Paper } from '../../marking/paper.ts';
import { rowsOf, type Row } from '../../marking/sheet.ts';
import { openSubject, type Source, type Subject } from '../../marking/subject.ts';
import { withDuplicate, type Submission } from '../../marking/submission.ts';
import { markAll } from '../../worker/marking-pool.ts';
import { workersForEveryCore } from '../shell/worker.ts';
import { forget, forgetAll, keep, openChannel, readClass, type Setting } from './class-store.ts';

/** Drawing takes a core from the workers. */
const DRAW_EVERY_MS = 250;
/** The longest that reading may keep the page from answering. */
const SLICE_MS = 30;

export interface Added {
  count: number;
  /** Those that were here already, and that count once. */
  duplicates: Submission[];
}

interface Opened extends Setting {
  subject: Subject;
  papers: WeakMap<Submission, Paper>;
}

const opened = async (setting: Setting): Promise<Opened> => ({
  ...setting,
  subject: await openSubject(setting.source),
  papers: new WeakMap(),
});

/** The teacher's copy, the answers and their marks. Changes wait for one another, in the order asked. */
export class ClassWork {
  #opened = $state.raw<Opened | null>(null);
  #submissions = $state.raw<Submission[]>([]);
  #marks = $state.raw<Record<string, Mark[]>>({});
  #marking = $state.raw<AbortController | null>(null);
  #queue: Promise<unknown> = Promise.resolve();
  readonly #channel = openChannel();
  /** How many changes are waiting or under way. */
  pending = $state(0);
  problem = $state<string | null>(null);
  added = $state.raw<Added | null>(null);
  isSaving = $state(true);

  readonly subject = $derived(this.#opened?.subject);
  readonly source = $derived(this.#opened?.source);
  readonly seed = $derived(this.#opened?.seed ?? 0);
  readonly count = $derived(this.#submissions.length);
  /** Where each answer came from. */
  readonly origins = $derived(
    this.#submissions.flatMap(({ from, alsoFrom = [] }) => [from, ...alsoFrom]),
  );
  readonly rows = $derived.by((): Row[] =>
    rowsOf(
      (this.#opened ? this.#submissions : []).map((submission) => ({
        submission,
        paper: this.#paperOf(submission),
        marks: this.#marks[submission.id],
      })),
    ),
  );
  readonly marked = $derived(this.rows.filter(({ marks }) => marks).length);
  readonly status = $derived(
    this.#marking ? 'running' : this.marked > 0 && this.marked === this.count ? 'done' : 'idle',
  );

  static async open(): Promise<ClassWork> {
    const work = new ClassWork();
    work.#channel.onmessage = () => void work.#inTurn('The saved class', () => work.#load());
    await work.#inTurn('The saved class', () => work.#load());
    return work;
  }

  close = (): void => {
    this.stop();
    void this.#queue.then(() => this.#channel.close());
  };

  stop = (): void => this.#marking?.abort();

  /** `what` names it in a refusal. The marks stay if it is the same copy again. */
  use(what: string, read: () => Source): Promise<void> {
    this.stop();
    return this.#change(what, async () => {
      const source = read();
      const seed = this.#opened?.seed ?? freshSeed();
      const setting = { source, seed, basis: scenarioId([source, seed]) };
      if (setting.basis === this.#opened?.basis) return;
      [this.#opened, this.#marks] = [await opened(setting), {}];
      await this.#save(keep([{ id: 'setting', setting }]));
    });
  }

  add(read: () => AsyncIterable<Submission> | Iterable<Submission>): Promise<void> {
    this.stop();
    return this.#change('What you added', async () => {
      const before = this.#submissions;
      const all = Object.fromEntries(before.map((each) => [each.id, each]));
      const duplicates: Submission[] = [];
      let sliceBegan = performance.now();
      for await (const submission of read()) {
        const first = all[submission.id];
        if (first) duplicates.push(submission);
        all[submission.id] = first ? withDuplicate(first, submission) : submission;
        if (this.#opened) this.#paperOf(all[submission.id]!);
        if (performance.now() - sliceBegan < SLICE_MS) continue;
        await new Promise((resume) => setTimeout(resume));
        sliceBegan = performance.now();
      }
      const changed = Object.values(all).filter((each) => !before.includes(each));
      await this.#save(
        keep(changed.map((submission) => ({ id: `answer/${submission.id}`, submission }))),
      );
      this.#submissions = Object.values(all);
      this.added = { count: this.count - before.length, duplicates };
    });
  }

  remove({ id }: Submission): Promise<void> {
    this.stop();
    return this.#change('The answer', async () => {
      const { [id]: _, ...others } = this.#marks;
      this.#submissions = this.#submissions.filter((each) => each.id !== id);
      [this.#marks, this.added] = [others, null];
      await this.#save(forget(id));
    });
  }

  clear(): Promise<void> {
    this.stop();
    return this.#change('The class', async () => {
      [this.#opened, this.#submissions, this.#marks, this.added] = [null, [], {}, null];
      await this.#save(forgetAll());
    });
  }

  /** Goes on from where marking stopped. When every answer has its marks, it starts again. */
  async mark(): Promise<void> {
    if (this.#marking) return;
    const marking = (this.#marking = new AbortController());
    await this.#inTurn(null, async () => {
      if (marking.signal.aborted) return;
      if (!this.#opened) throw new Error('Open your own copy first, or choose a built-in course.');
      if (this.count === 0) throw new Error('There is nothing to mark yet. Add some answers.');
      this.problem = null;
      if (this.marked === this.count) this.#marks = {};
      await this.#markTheRest(this.#opened, marking);
      this.#channel.postMessage(null);
    });
    this.#marking = null;
  }

  async #markTheRest({ subject, seed, basis }: Opened, marking: AbortController): Promise<void> {
    let unshown: { of: string; marks: Mark[] }[] = [];
    const flush = async (): Promise<void> => {
      const batch = unshown;
      if (batch.length === 0) return;
      unshown = [];
      await this.#save(keep(batch.map((each) => ({ id: `marks/${each.of}`, basis, ...each }))));
      this.#marks = {
        ...this.#marks,
        ...Object.fromEntries(batch.map(({ of, marks }) => [of, marks])),
      };
    };
    let flushed = Promise.resolve();
    const timer = setInterval(() => (flushed = flushed.then(flush)), DRAW_EVERY_MS);
    const workers = workersForEveryCore();
    try {
      await markAll(workers, {
        subject,
        seed,
        items: this.rows.filter(({ marks }) => !marks),
        signal: marking.signal,
        onMarked: ({ submission }, marks) => unshown.push({ of: submission.id, marks }),
      });
    } catch (error) {
      if (!marking.signal.aborted) throw error;
    } finally {
      marking.abort();
      clearInterval(timer);
      for (const worker of workers.slice(1)) worker.release();
      await flushed.then(flush);
    }
  }

  #paperOf(submission: Submission): Paper {
    const { subject, papers } = this.#opened!;
    if (!papers.has(submission)) papers.set(submission, paperOf(subject, submission.contents));
    return papers.get(submission)!;
  }

  async #load(): Promise<void> {
    const records = await readClass().catch(() => null);
    if (!records) return void (this.isSaving = false);
    const setting = records.find((record) => 'setting' in record)?.setting;
    this.#submissions = records.flatMap((record) =>
      'submission' in record ? [record.submission] : [],
    );
    if (setting?.basis !== this.#opened?.basis)
      this.#opened = setting ? await opened(setting) : null;
    this.#marks = Object.fromEntries(
      records.flatMap((record) =>
        'marks' in record && record.basis === setting?.basis ? [[record.of, record.marks]] : [],
      ),
    );
  }

  #save(saving: Promise<void>): Promise<void> {
    return saving.catch(() => void (this.isSaving = false));
  }

  #change(what: string, change: () => Promise<void>): Promise<void> {
    return this.#inTurn(what, async () => {
      this.problem = null;
      await change();
      this.#channel.postMessage(null);
    });
  }

  #inTurn(what: string | null, work: () => Promise<void>): Promise<void> {
    this.pending++;
    const refuse = (error: unknown): void =>
      void (this.problem = (what ? `${what} was not opened. ` : '') + messageOf(error));
    const done = this.#queue
      .then(work)
      .catch(refuse)
      .finally(() => this.pending--);
    return (this.#queue = done);
  }
}
