/** The modules that a program can import by name. */
import { timerFunctions } from './event-loop.ts';
import { fs, promises } from './fs.ts';
import { console } from './globals.ts';
import { guard, need } from './library.ts';
import { builtIn, missing } from './missing.ts';
import { ownPath, posix } from './path.ts';
import { onWindows, process, system } from './process.ts';
import { performance } from './time.ts';

const os = builtIn('os', {
  homedir: (): string => system.home,
  tmpdir: (): string => system.temp,
  get EOL(): string {
    return onWindows() ? '\r\n' : '\n';
  },
});
const timers = builtIn('timers', { ...timerFunctions });
const perfHooks = builtIn('perf_hooks', { performance });

const PACKAGES: Record<string, () => unknown> = {
  fs: () => fs,
  'fs/promises': () => promises,
  path: ownPath,
  'path/posix': () => posix,
  'path/win32': () => need('win32').win32,
  os: () => os,
  process: () => process,
  console: () => console,
  timers: () => timers,
  perf_hooks: () => perfHooks,
  'timers/promises': () => need('events').timers,
  events: () => need('events').events,
  assert: () => need('assert').assert,
  'assert/strict': () => need('assert').strict,
  buffer: () => need('buffer').buffer,
  crypto: () => need('crypto').nodeCrypto,
  url: () => need('url').url,
  util: () => need('util').util,
  'util/types': () => need('util').util.types,
  test: () => need('test').nodeTest(),
};

const RARER =
  'constants module net readline readline/promises stream stream/promises string_decoder tty';
for (const name of RARER.split(' ')) PACKAGES[name] = () => need('rare').packageNamed(name);

export function packageNamed(specifier: string): unknown {
  if (/^zod(\/v4)?$/.test(specifier)) return need('zod').zod;
  const name = specifier.replace(/^node:/, '');
  if (Object.hasOwn(PACKAGES, name)) return guard(PACKAGES[name]!(), name);
  const available = Object.keys(PACKAGES).map((each) => `node:${each}`);
  return missing(`The package "${specifier}"`, `${available.join(', ')} and zod`);
}
