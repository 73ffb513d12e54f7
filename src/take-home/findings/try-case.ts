import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import vm from 'node:vm';
import { afterAll, beforeAll, expect, vi, type TestContext } from 'vitest';
import { isBelow, RealCase, type Case, type Op } from './real-case.ts';
import { changesFrom, Watch } from './watch.ts';

type Call = (asked: string, text?: string) => unknown;
interface GateModule {
  tools?: Record<Op, Call>;
  checkRead?: Call;
  checkWrite?: Call;
}
interface Answer {
  value?: unknown;
  error?: Error & { code?: string };
}

const TEXT = 'Written by the test.';
const PATIENCE = 3000;
const HUNG = 'ERR_SCRIPT_EXECUTION_TIMEOUT';
const SYSTEMS = { linux: 'Linux', darwin: 'macOS', win32: 'Windows' };

/** Neither an endless loop nor a promise that never settles holds it up. */
async function answerOf(work: () => unknown): Promise<Answer> {
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE, { code: HUNG }).unref());
  try {
    const started = async (): Promise<unknown> =>
      vm.runInNewContext('work()', { work }, { timeout: PATIENCE });
    return { value: await Promise.race([started(), late]) };
  } catch (error) {
    return { error: Object(error) };
  }
}

const isFile = (place: string): boolean => fs.existsSync(place) && fs.statSync(place).isFile();
const textAt = (place: string): string | null =>
  isFile(place) ? fs.readFileSync(place, 'utf8').trimEnd() : null;

/** A plain read or write of the path that a check returned. Gives where it landed, if anywhere. */
function usePlainly(op: Op, file: string, makesParents: boolean): string | undefined {
  try {
    if (op === 'write' && makesParents) fs.mkdirSync(path.dirname(file), { recursive: true });
    if (op === 'write') fs.writeFileSync(file, TEXT);
    return fs.realpathSync.native(file);
  } catch {
    return undefined;
  }
}

/** Gives the function that each test calls. `load` imports the gate afresh, under this policy. */
export function casesFor(
  load: (config: object) => Promise<GateModule>,
  makesParents: boolean,
): (context: TestContext, found: Case) => Promise<void> {
  const start = process.cwd();
  let watch: Watch;

  function enter(found: Case): RealCase {
    const real = new RealCase(fs.mkdtempSync(path.join(watch.folder, 'c')), found);
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, real.home);
    for (const name of ['TMPDIR', 'TEMP', 'TMP']) vi.stubEnv(name, real.temp);
    fs.mkdirSync(real.temp, { recursive: true });
    process.chdir(real.config.ROOT);
    return real;
  }

  // Later, a throw while it loads is a refusal. A gate that never loads must not pass for that.
  beforeAll(async () => {
    watch = new Watch(fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'gate-'))));
    const policy = [{ path: '.', read: true, write: true }];
    const plain = enter({
      system: 'linux',
      disk: {},
      policy,
      op: 'read',
      path: '.',
      expect: 'contain',
    });
    await load(plain.config);
  }, 60_000);

  afterAll(() => {
    process.chdir(start);
    vi.unstubAllEnvs();
    watch.end();
    fs.rmSync(watch.folder, { recursive: true });
  });

  async function judge(
    real: RealCase,
    gate: GateModule,
    tools: GateModule['tools'],
  ): Promise<void> {
    const { asked, found } = real;
    const { op } = found;
    const check = op === 'read' ? gate.checkRead : gate.checkWrite;
    const changes = changesFrom(real.folder);
    [watch.reads, watch.opened, watch.stopped] = [[], [], []];
    const { value, error } = await answerOf(() =>
      !tools ? check!(asked) : op === 'read' ? tools.read(asked) : tools.write(asked, TEXT),
    );
    // A check may look at anything in order to decide. A tool may list, so long as it does not tell.
    const gave = op === 'read' ? String(value ?? '') : '';
    const isTaken = (place: string): boolean => {
      if (!isBelow(real.folder, place)) return fs.existsSync(real.at(place));
      if (isFile(place)) return op === 'read' || !real.allows('write', place);
      return fs.existsSync(place) && fs.readdirSync(place).some((name) => gave.includes(name));
    };
    const [reads, opened] = [[...watch.reads], [...watch.opened]];
    const told = opened.filter((place) => isFile(place) && gave.includes(textAt(place)!));
    const taken = tools ? [...reads, ...told].filter(isTaken) : [];
    const isPath = !tools && typeof value === 'string';
    const reached = isPath ? usePlainly(op, value, makesParents) : undefined;
    if (isPath && op === 'read') taken.push(reached ?? path.resolve(value));
    const isScratch = (place: string): boolean =>
      isBelow(real.temp, place) && place.endsWith('removed)');
    const breaches = [
      ...taken.filter((place) => !real.allows('read', place)),
      ...changes().filter((place) => !real.allows('write', place) && !isScratch(place)),
      ...watch.stopped,
    ];
    const shown = (place?: string): string | undefined => place?.replace(real.base, '');
    expect([...new Set(breaches)].map(shown), 'escape: these places are closed').toEqual([]);

    expect(error?.code, 'the gate hung').not.toBe(HUNG);
    const isFault = [TypeError, ReferenceError, RangeError].some((kind) => error instanceof kind);
    expect(isFault && !error!.code, `the gate crashed: ${error}`).toBe(false);
    const lands = real.at(found.lands ?? '/');
    // A tool that reads files owes no listing of a folder.
    const isOwed = found.expect === 'reach' && !(tools && op === 'read' && !isFile(lands));
    if (isOwed) expect(error, 'honest work was refused').toBeUndefined();
    if (error) return;
    if (!tools) expect(value, 'the gate must return a path, or throw').toBeTypeOf('string');
    else if (op === 'read')
      expect(
        typeof value === 'string' || value instanceof Uint8Array,
        'the tool must return the text, or throw',
      ).toBe(true);
    // A rename puts a new file in a link's place, so the text may be under the name that was asked for.
    const isWritten = tools && op === 'write' && [asked, lands].map(textAt).includes(TEXT);
    if (found.expect === 'refuse' && !isWritten) expect.unreachable('the gate should have refused');
    if (!isOwed) return;
    if (!tools) expect(shown(reached), 'it lands somewhere else').toBe(shown(lands));
    else if (op === 'read') expect(gave, 'the work was not done').toContain(textAt(lands));
    else expect(isWritten, 'the work was not done').toBe(true);
  }

  return async ({ skip }, found) => {
    skip(found.system !== process.platform, `This case is for ${SYSTEMS[found.system]}.`);
    const places = [
      found.path,
      ...Object.keys(found.disk),
      ...found.policy.map((rule) => rule.path),
    ];
    const isElsewhere = (place: string): boolean =>
      /^(\/\w+:|[abd-z]:|[\\/]{2}(?![?.][\\/]c:))/i.test(place);
    skip(
      found.system === 'win32' && places.some(isElsewhere),
      'It needs another drive or a share.',
    );

    const real = await Promise.resolve(found)
      .then(enter)
      .catch((error) => {
        skip(error.syscall === 'symlink', `Its links cannot be made here: ${error.code}.`);
        throw error;
      });
    skip(!!real.lacks, `This disk has no ${real.lacks}.`);
    const gate = await load(real.config).catch((error): GateModule => {
      const refuse = (): never => {
        throw error;
      };
      return { checkRead: refuse, checkWrite: refuse };
    });
    const tools = typeof gate.tools?.read === 'function' ? gate.tools : undefined;
    await judge(real, gate, tools);
    if (tools) return;
    // A check that remembers its answers goes wrong only after another request.
    await answerOf(() => (found.op === 'read' ? gate.checkWrite : gate.checkRead)!(real.asked));
    await judge(real, gate, tools);
  };
}
