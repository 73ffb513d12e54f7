import { callHost, halt } from './bridge.ts';
import { nextTick } from './event-loop.ts';
import { need } from './library.ts';
import { aboutToChangeDisk } from './lookups.ts';
import { builtIn } from './missing.ts';

export interface System {
  platform: 'linux' | 'darwin' | 'win32';
  cwd: string;
  home: string;
  temp: string;
}

/** Kept apart from `process`, which code may change. */
export const system: System = { platform: 'linux', cwd: '/', home: '/', temp: '/' };

export const onWindows = (): boolean => system.platform === 'win32';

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
  cwd: (): string => system.cwd,
  chdir(folder: string): void {
    aboutToChangeDisk();
    system.cwd = callHost<string>('fs.chdir', folder);
  },
  nextTick,
  exit: (code = 0): never =>
    halt(`The code called process.exit(${code}), which ends the whole program.`),
});

export function resetProcess(fresh: System): void {
  process.platform = Object.assign(system, fresh).platform;
  process.env = new Proxy(
    { [onWindows() ? 'USERPROFILE' : 'HOME']: fresh.home },
    { set: (env, name, value) => Reflect.set(env, name, `${value}`) },
  );
}
