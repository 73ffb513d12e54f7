/** The members of `process` that a simple program never uses. */
import { builtIn, listening, missing, need, packageNamed, unavailable, undoings } from './core.ts';

const LACKING = `abort allowedNodeEnvironmentFlags availableMemory binding config constrainedMemory cpuUsage dlopen
  execve features finalization getActiveResourcesInfo getgroups hasUncaughtExceptionCaptureCallback initgroups kill
  loadEnvFile memoryUsage openStdin report resourceUsage setegid seteuid setgid setgroups setSourceMapsEnabled setuid
  setUncaughtExceptionCaptureCallback`;
const EMITTER_METHODS = `addListener emit eventNames getMaxListeners listenerCount listeners off on once prependListener
  prependOnceListener rawListeners removeAllListeners removeListener setMaxListeners`;
const UMASK = 0o022;

let emitter: NodeJS.EventEmitter | undefined;

function hear(error: unknown, event: string): boolean {
  // A rejection that has no listener of its own becomes an uncaught exception.
  const isRejection = event === 'unhandledRejection';
  return (
    (isRejection && emitter!.emit(event, error)) || emitter!.emit('uncaughtException', error, event)
  );
}

function ownEmitter(): NodeJS.EventEmitter {
  if (emitter) return emitter;
  undoings.push(() => (emitter = listening.hear = undefined));
  listening.hear = hear;
  return (emitter = new (need('events').events)());
}

function emitterMethod(name: string): (...args: unknown[]) => unknown {
  return (...args) => {
    const own = ownEmitter();
    const result: unknown = Reflect.apply(Reflect.get(own, name) as () => unknown, own, args);
    return result === own ? process : result;
  };
}

const nanoseconds = (): number => Math.round(performance.now() * 1e6);

function hrtime([seconds, rest] = [0, 0]): [number, number] {
  const since = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(since / 1e9), since % 1e9];
}

function emitWarning(
  given: string | Error,
  kind?: string | { type?: string; code?: string },
): void {
  const { type: name = 'Warning', code } = typeof kind === 'object' ? kind : { type: kind };
  const warning =
    given instanceof Error ? given : Object.assign(new Error(given), { name }, code && { code });
  console.warn('%s', String(warning));
  process.nextTick(() => emitter?.emit('warning', warning));
}

const root = (): number => 0;
const each = (names: string, make: (name: string) => unknown): object =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, make(name)]));

export const processMembers = {
  ...each(LACKING, (name) => missing(`process.${name}`)),
  ...each(EMITTER_METHODS, emitterMethod),
  ...{ getuid: root, geteuid: root, getgid: root, getegid: root },
  arch: 'x64',
  ppid: 1,
  title: 'node',
  argv0: 'node',
  version: 'v22.12.0',
  versions: { node: '22.12.0' },
  release: { name: 'node' },
  execPath: '/usr/bin/node',
  execArgv: [],
  stdin: builtIn('process.stdin', { fd: 0, isTTY: undefined }),
  umask: (mask: number | string = UMASK): number =>
    (typeof mask === 'string' ? parseInt(mask, 8) : mask) === UMASK
      ? UMASK
      : unavailable('Changing process.umask'),
  hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(nanoseconds()) }),
  uptime: (): number => performance.now() / 1000,
  emitWarning,
  getBuiltinModule: packageNamed,
};

/** Nothing goes wrong with the output here, so it has no events. */
function ignore<Owner>(this: Owner): Owner {
  return this;
}

export const outputMembers = {
  ...each('on once off addListener removeListener', () => ignore),
  // It is no terminal.
  ...each('isTTY columns rows hasColors getColorDepth', () => undefined),
  writable: true,
};
