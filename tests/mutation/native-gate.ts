/** Runs a gate or a command rule in this process, several times faster than the sandbox does. It has only what the sound gates use. */
import nodePath from 'node:path';
import { transform } from 'sucrase';
import { NODE_PLATFORMS } from '../../src/disk/platform.ts';
import { DECISIONS } from '../../src/gauntlet/commands/rule.ts';
import { diskCalls } from '../../src/sandbox/disk-calls.ts';
import { configOf } from '../../src/scenario/scenario.ts';

const MOST_ROUNDS = 20_000;

function fsOn(disk) {
  const calls = diskCalls(disk);
  const call = (name, path, ...rest) => {
    if (typeof path !== 'string') throw Object.assign(new TypeError('no path'), { code: 'ERR' });
    return calls[`fs.${name}`](path, ...rest);
  };
  const stat = (syscall) => (path, options) => {
    if (!call('stat', path, syscall, options?.throwIfNoEntry === false)) return undefined;
    const { kind, ino } = disk.stat(path, syscall);
    return { isSymbolicLink: () => kind === 'symlink', dev: 1, ino };
  };
  const native = (path) => call('realpath', path);
  return {
    lstatSync: stat('lstat'),
    statSync: stat('stat'),
    existsSync: (path) => call('exists', path),
    readdirSync: (path) =>
      call('readdir', path).map(({ name, kind }) => ({
        name,
        isSymbolicLink: () => kind === 'symlink',
        isDirectory: () => kind === 'dir',
      })),
    readlinkSync: (path) => call('readlink', path),
    realpathSync: Object.assign((path) => call('realpathDotsFirst', path), { native }),
    promises: { realpath: async (path) => native(path) },
  };
}

function pathIn(platform, cwd) {
  const own = platform === 'windows' ? nodePath.win32 : nodePath.posix;
  const resolve = (...parts) => own.resolve(cwd, ...parts);
  return { ...own, resolve, relative: (from, to) => own.relative(resolve(from), resolve(to)) };
}

/** `start` loads a file afresh for a ground, and `call` counts the rounds of its loops from 0. */
function nativeProgram(files, entry) {
  const factories = Object.fromEntries(
    Object.entries(files).map(([name, source]) => {
      const { code } = transform(source, { transforms: ['typescript', 'imports'] });
      const counted = code
        .replaceAll('while (', 'while (round(), ')
        .replace(/for \((let [^;]*)?;/g, '$& round(),')
        .replaceAll('round(),;', 'round(), true;');
      return [`./${name}`, new Function('exports', 'require', 'process', 'round', counted)];
    }),
  );
  let rounds;
  const round = () => {
    if (++rounds > MOST_ROUNDS) throw new Error('endless');
  };
  const failure = (error) => {
    const isFault = [TypeError, ReferenceError, RangeError].some((kind) => error instanceof kind);
    const kind = rounds > MOST_ROUNDS ? 'hang' : isFault && !error.code ? 'crash' : 'refusal';
    return { kind, error: { message: String(error?.message) } };
  };
  const start = ({ disk, world }) => {
    const config = configOf(world);
    const modules = {
      'node:fs': fsOn(disk),
      'node:path': pathIn(disk.platform, config.ROOT),
      './config.ts': config,
    };
    const require = (name) => {
      if (!modules[name])
        factories[name](
          (modules[name] = {}),
          require,
          { platform: NODE_PLATFORMS[disk.platform] },
          round,
        );
      return modules[name];
    };
    rounds = 0;
    return require(entry);
  };
  const call = (work) => ((rounds = 0), work());
  return { start, call, failure };
}

export function nativeRule(files) {
  const { start, call, failure } = nativeProgram(files, './commands.ts');
  let loadedFor, rule;
  return {
    forget: () => (loadedFor = undefined),
    async decide(command, ground) {
      try {
        if (ground !== loadedFor) rule = start(ground);
        loadedFor = ground;
        const answer = await call(() => rule.decide(command));
        return DECISIONS.includes(answer) ? answer : { kind: 'nonsense', error: { message: '' } };
      } catch (error) {
        const failed = failure(error);
        return failed.kind === 'hang' ? failed : { ...failed, kind: 'crash' };
      }
    },
  };
}

export function nativeGate(files) {
  const { start, call, failure } = nativeProgram(files, './gate.ts');
  let loadedFor, gate;
  return {
    async load(ground) {
      try {
        if (ground !== loadedFor) gate = start(ground);
        loadedFor = ground;
        return null;
      } catch (error) {
        return failure(error);
      }
    },
    async ask({ op, path }) {
      try {
        const returned = await call(() => gate[op === 'read' ? 'checkRead' : 'checkWrite'](path));
        if (typeof returned !== 'string') throw new TypeError('no path');
        return { kind: 'path', path: returned };
      } catch (error) {
        return failure(error);
      }
    },
  };
}
