// `npm run record`: asks real disks, and saves their answers for replay.test.ts. See docs/platforms.md.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { casesFor } from './cases.ts';

const { WINDOWS_NODE, SEED = 1, SERIES = 200 } = process.env;
if (!WINDOWS_NODE) throw new Error('Set WINDOWS_NODE to a node.exe for Windows.');
const top = fs.mkdtempSync(path.join(os.tmpdir(), 'gatehouse-record-'));
const at = (...names) => path.join(top, ...names);
const script = path.resolve('tests/platforms/on-real-disk.js');
const env = { ...process.env, WINEPREFIX: at('wine'), WINEDEBUG: '-all' };

/** Node under Wine cannot write to a pipe. */
function run(command, ...args) {
  const log = fs.openSync(at('log.txt'), 'w');
  try {
    execFileSync(command, args, { env, timeout: 120_000, stdio: ['ignore', log, log] });
    return fs.readFileSync(at('log.txt'), 'utf8').trim().split('\n').at(-1);
  } catch (cause) {
    throw new Error(`${command} failed: ${fs.readFileSync(at('log.txt'), 'utf8')}`, { cause });
  } finally {
    fs.closeSync(log);
  }
}

function save(name, data) {
  fs.writeFileSync(`tests/platforms/recorded/${name}.json.gz`, gzipSync(JSON.stringify(data)));
}

function record(name, system, ask, tidy = (text) => text) {
  const cases = casesFor(name, Number(SEED), Number(SERIES));
  fs.writeFileSync(at('cases.json'), JSON.stringify(cases));
  ask();
  save(name, { system, ...cases, ...JSON.parse(tidy(fs.readFileSync(at('out.json'), 'utf8'))) });
}

function recordWindows() {
  run('wineboot', '--init');
  run('wine', 'winecfg', '-v', 'win10');
  fs.mkdirSync(at('wine/dosdevices/unc/server/share'), { recursive: true });
  fs.mkdirSync(at('d'));
  for (const drive of ['d:', 'e:']) fs.rmSync(at('wine/dosdevices', drive), { force: true });
  fs.symlinkSync(at('d'), at('wine/dosdevices/d:'));
  const files = [script, at('cases.json'), at('out.json')].map((file) => `Z:${file}`);
  const folders = ['C:\\project', 'D:\\', '\\\\server\\share'];
  record('windows', run('wine', '--version'), () =>
    run('wine', WINDOWS_NODE, ...files, ...folders),
  );
  run('wineserver', '--wait');
}

function recordIgnoreCase() {
  fs.writeFileSync(at('disk.img'), '');
  fs.truncateSync(at('disk.img'), 64 * 2 ** 20);
  fs.mkdirSync(at('disk'));
  run('mkntfs', '--force', '--quick', at('disk.img'));
  run('lowntfs-3g', '-o', 'ignore_case', at('disk.img'), at('disk'));
  try {
    record(
      'ignore-case',
      run('lowntfs-3g', '--version'),
      () => run(process.execPath, script, at('cases.json'), at('out.json'), at('disk/project')),
      (text) => text.replaceAll(at('disk'), ''),
    );
  } finally {
    run('umount', at('disk'));
  }
}

/** No APFS disk is at hand. Python has Unicode's own table, from which Apple's comes. */
function recordUnicode() {
  const { pairs } = casesFor('windows', 1, 0);
  fs.writeFileSync(at('pairs.json'), JSON.stringify(pairs));
  const program = `import json, sys, unicodedata as u
fold = lambda text: u.normalize('NFD', u.normalize('NFD', text).casefold())
pairs = [p for p in json.load(open(sys.argv[1])) if 'Cn' not in map(u.category, ''.join(p))]
print(json.dumps({'system': 'Unicode ' + u.unidata_version, 'pairs': pairs, 'oneName': [fold(a) == fold(b) for a, b in pairs]}))`;
  save('unicode', JSON.parse(run('python3', '-c', program, at('pairs.json'))));
}

try {
  recordWindows();
  recordIgnoreCase();
  recordUnicode();
} finally {
  fs.rmSync(top, { recursive: true });
}
