import { ROOT } from '../../disk/entries.ts';
import { callHost, halt } from './bridge.ts';
import { elapsed, nextTick } from './event-loop.ts';
import { need } from './library.ts';
import { aboutToChangeDisk } from './lookups.ts';
import { missing } from './missing.ts';

// Any other name is undefined, as in Node, since code often tests for one such as `process.browser`.
const LACKING =
  'abort cpuUsage dlopen getgroups kill loadEnvFile memoryUsage resourceUsage setgid setuid stdin';

let cwd = ROOT;

export const workingFolder = (): string => cwd;

function stream(level: string, fd: number): object {
  const write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    const whole = typeof text === 'string' ? text : need('buffer').Buffer.from(text).toString();
    callHost('print', level, whole.replace(/\n$/, ''));
    if (typeof rest.at(-1) === 'function') nextTick(rest.at(-1) as () => void);
    return true;
  };
  return { fd, write, on: listen, once: listen };
}

/** Nothing here sends a signal or any other event. */
function listen<Owner>(this: Owner): Owner {
  return this;
}

const nanoseconds = (): number => Math.round(elapsed() * 1e6);

function hrtime([seconds, rest] = [0, 0]): [number, number] {
  const since = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(since / 1e9), since % 1e9];
}

export const process = {
  ...Object.fromEntries(LACKING.split(' ').map((name) => [name, missing(`process.${name}`)])),
  ...{ on: listen, once: listen, off: listen, addListener: listen, removeListener: listen },
  platform: 'linux',
  arch: 'x64',
  pid: 1000,
  ppid: 1,
  title: 'node',
  version: 'v22.12.0',
  versions: { node: '22.12.0' },
  release: { name: 'node' },
  execPath: '/usr/bin/node',
  execArgv: [],
  argv: ['node', 'harness.ts'],
  env: {},
  stdout: stream('log', 1),
  stderr: stream('error', 2),
  cwd: workingFolder,
  chdir(folder: string): void {
    aboutToChangeDisk();
    cwd = callHost<string>('fs.chdir', folder);
  },
  getuid: (): number => 0,
  getgid: (): number => 0,
  umask: (): number => 0o022,
  nextTick,
  hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(nanoseconds()) }),
  uptime: (): number => elapsed() / 1000,
  emitWarning: (warning: unknown): void => callHost('print', 'warn', `Warning: ${String(warning)}`),
  exit: (code = 0): never =>
    halt(`The code called process.exit(${code}), which ends the whole program.`),
};

Object.defineProperties(process, { __esModule: { value: true }, default: { value: process } });

export function resetProcess(): void {
  [cwd, process.env] = [ROOT, {}];
}
