/** The guest's entry: bundled into one script, and run in QuickJS before any learner code. */
import {
  applyDelta,
  type EntryPoint,
  type Message,
  type HostReply,
  type ResolvedImport,
  type TestResult,
  type ToolSpec,
} from '../protocol.ts';
import { askGate, describeGate, type GateEntry } from './ask-gate.ts';
import { callHost, forgetWaits, parse, settle } from './bridge.ts';
import { seedMathRandom } from './chance.ts';
import { core } from './core.ts';
import { flatten } from './errors.ts';
import {
  clearAlarm,
  fireNextTimer,
  tellNextDue,
  resetEventLoop,
  runNextTask,
  setAlarm,
} from './event-loop.ts';
import { givenModules, reportUnsent, signalStop, tests } from './given.ts';
import { need, offerToLibrary, undoings } from './library.ts';
import { forgetLookups, forgetLookupsIfChanged } from './lookups.ts';
import { Modules } from './modules.ts';
import { resetProcess, type System } from './process.ts';
import { performance } from './time.ts';

offerToLibrary(core);

const imports = new Map<string, ResolvedImport[]>();
let modules: Modules;
let heard: { messages: Message[]; tools: ToolSpec[] };

async function runTests(file: string, trusted?: string[]): Promise<TestResult[]> {
  if (trusted) modules.fence = need('fence').raise(trusted, modules);
  await modules.load(file);
  callHost(
    'declared',
    tests.map(({ name }) => name),
  );
  const results: TestResult[] = [];
  for (const { name, body } of tests) {
    try {
      await body();
      results.push({ name });
    } catch (error) {
      results.push({ name, error: flatten(error) });
    }
    const isEnough = callHost<boolean>('tested', results.at(-1));
    if (isEnough) break;
  }
  return results;
}

async function enter(entry: Exclude<EntryPoint, GateEntry>): Promise<unknown> {
  switch (entry.kind) {
    case 'call':
      return (await modules.functionNamed(entry.file, entry.name))(...entry.args);
    case 'describeGate':
      return describeGate(modules);
    case 'tests':
      return runTests(entry.file, entry.trusted);
    case 'mock': {
      applyDelta(heard.messages, entry.delta);
      for (const [, message] of entry.delta.changed) Object.freeze(message);
      heard.tools = entry.delta.tools ?? heard.tools;
      const mock = await modules.functionNamed('mock.ts', 'mockModel');
      return mock([...heard.messages], [...heard.tools]);
    }
  }
}

const done = (value: unknown): void => callHost('done', { value });

const failed = (error: unknown): void =>
  // QuickJS throws null when it has no memory left to build an error with.
  callHost('done', {
    error: error === null ? { name: 'InternalError', message: 'out of memory' } : flatten(error),
  });

const commands = {
  reset([config, startTime, system, isSameProgram, seed]: [
    object,
    number,
    System,
    boolean,
    number,
  ]): void {
    seedMathRandom(seed);
    performance.timeOrigin = startTime;
    heard = { messages: [], tools: [] };
    if (!isSameProgram) imports.clear();
    modules = new Modules(givenModules(config), imports);
    forgetWaits();
    forgetLookups();
    resetEventLoop();
    resetProcess(system);
    while (undoings.length > 0) undoings.pop()!();
  },
  enter(entry: EntryPoint): void {
    forgetLookupsIfChanged();
    try {
      const result = 'op' in entry ? askGate(modules, entry) : enter(entry);
      if (!('finally' in result)) return done(result);
      result
        .finally(entry.kind === 'call' ? reportUnsent : null)
        .then(done)
        .catch(failed);
    } catch (error) {
      failed(error);
    }
  },
  settle([id, reply]: [number, HostReply]): void {
    forgetLookups();
    settle(id, reply);
  },
  fireNextTimer,
  runNextTask,
  tellNextDue,
  setAlarm,
  clearAlarm,
  signalStop,
  preloadZod: (): void => void need('zod'),
};

export type Command = keyof typeof commands;

Object.assign(globalThis, {
  __command(json: string): unknown {
    const command = parse(json) as [Command, never];
    return commands[command[0]](command[1]);
  },
});
