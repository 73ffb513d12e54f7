import { ROOT } from '../../disk/entries.ts';
import { callHost } from './bridge.ts';
import { BufferApi } from './buffer.ts';
import { builtIn, missing } from './missing.ts';
import { clone, inspect } from './values.ts';

export const processModule = builtIn('process', {
  cwd: (): string => ROOT,
  platform: 'linux',
  env: {},
  argv: ['node', 'harness.ts'],
});

export const osModule = builtIn('os', {
  homedir: (): string => '/home/user',
  tmpdir: (): string => '/tmp',
  platform: (): string => 'linux',
  EOL: '\n',
});

// Many real files start by finding their own folder with this.
export const urlModule = builtIn('url', {
  fileURLToPath: (url: string): string => decodeURIComponent(String(url).replace(/^file:\/\//, '')),
});

export const bufferModule = builtIn('buffer', { Buffer: builtIn('Buffer', BufferApi) });

function print(level: string): (...values: unknown[]) => void {
  return (...values) => {
    const parts = values.map((value) => (typeof value === 'string' ? value : inspect(value)));
    callHost('print', level, parts.join(' '));
  };
}

// Timers keep their order but take no real time: nothing here is worth waiting for.
let timers: { id: number; due: number; fire: () => void }[] = [];
let clock = 0;
let lastTimer = 0;

function addTimer(work: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number {
  timers.push({ id: ++lastTimer, due: clock + delay, fire: () => work(...args) });
  return lastTimer;
}

export function fireNextTimer(): boolean {
  const next = timers.sort((a, b) => a.due - b.due).shift();
  if (!next) return false;
  clock = next.due;
  next.fire();
  return true;
}

export function clearTimers(): void {
  timers = [];
}

const AVAILABLE_GLOBALS = 'console, process, structuredClone, Buffer and setTimeout';
const ABSENT = ['fetch', 'setInterval', 'URL', 'TextEncoder', 'TextDecoder', 'AbortController'];
const [log, warn, error] = ['log', 'warn', 'error'].map(print);

Object.assign(
  globalThis,
  Object.fromEntries(ABSENT.map((name) => [name, missing(name, AVAILABLE_GLOBALS)])),
  {
    global: globalThis,
    process: processModule,
    Buffer: bufferModule.Buffer,
    console: builtIn('console', { log, info: log, debug: log, dir: log, table: log, warn, error }),
    structuredClone: (value: unknown): unknown => clone(value),
    queueMicrotask: (work: () => void): void => void Promise.resolve().then(work),
    setTimeout: addTimer,
    clearTimeout: (id: number): void => void (timers = timers.filter((timer) => timer.id !== id)),
  },
);

// QuickJS has no Intl, and would ignore options such as `numeric` without a word.
const { localeCompare } = String.prototype;
String.prototype.localeCompare = function (other: string, _locale?: unknown, options?: object) {
  if (options === undefined) return localeCompare.call(this, other);
  return callHost<number>('collate', String(this), String(other), options);
};
