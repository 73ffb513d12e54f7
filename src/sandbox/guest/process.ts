import { ROOT } from '../../disk/entries.ts';
import { callHost, halt } from './bridge.ts';
import { nextTick } from './event-loop.ts';
import { need } from './library.ts';
import { aboutToChangeDisk } from './lookups.ts';
import { builtIn } from './missing.ts';

let cwd = ROOT;

export const workingFolder = (): string => cwd;

function stream(level: string, fd: number): object {
  const write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    const whole = typeof text === 'string' ? text : need('buffer').Buffer.from(text).toString();
    callHost('print', level, whole.replace(/\n$/, ''));
    if (typeof rest.at(-1) === 'function') nextTick(rest.at(-1) as () => void);
    return true;
  };
  return builtIn('process.stdout', { fd, write });
}

/** The rest is in ../library/process.ts. */
export const process = builtIn('process', {
  [Symbol.toStringTag]: 'process',
  platform: 'linux',
  pid: 1000,
  argv: ['node', 'harness.ts'],
  env: {},
  stdout: stream('log', 1),
  stderr: stream('error', 2),
  cwd: workingFolder,
  chdir(folder: string): void {
    aboutToChangeDisk();
    cwd = callHost<string>('fs.chdir', folder);
  },
  nextTick,
  exit: (code = 0): never =>
    halt(`The code called process.exit(${code}), which ends the whole program.`),
});

export function resetProcess(): void {
  cwd = ROOT;
  process.env = new Proxy({}, { set: (env, name, value) => Reflect.set(env, name, `${value}`) });
}
