/** The nearest things to Windows and macOS that Linux has. Mounting needs root. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export function scratch() {
  const top = fs.mkdtempSync(path.join(os.tmpdir(), 'gatehouse-systems-'));
  const at = (...names) => path.join(top, ...names);
  const env = { ...process.env, WINEPREFIX: at('wine'), WINEDEBUG: '-all', INIT_CWD: undefined };

  /** Gives what it printed. Node under Wine cannot write to a pipe. */
  function run(command, args, cwd) {
    const log = fs.openSync(at('log.txt'), 'w');
    const printed = () => fs.readFileSync(at('log.txt'), 'utf8').trim();
    try {
      execFileSync(command, args, { cwd, env, timeout: 300_000, stdio: ['ignore', log, log] });
      return printed();
    } catch (cause) {
      throw new Error(`${command} failed: ${printed()}`, { cause });
    } finally {
      fs.closeSync(log);
    }
  }
  return { at, env, run, remove: () => fs.rmSync(top, { recursive: true }) };
}

export function wine({ at, run }) {
  const { WINDOWS_NODE } = process.env;
  if (!WINDOWS_NODE) throw new Error('Set WINDOWS_NODE to a node.exe for Windows.');
  run('wineboot', ['--init']);
  run('wine', ['winecfg', '-v', 'win10']);
  fs.mkdirSync(at('wine/dosdevices/unc/server/share'), { recursive: true });
  fs.mkdirSync(at('d'));
  for (const drive of ['d:', 'e:']) fs.rmSync(at('wine/dosdevices', drive), { force: true });
  fs.symlinkSync(at('d'), at('wine/dosdevices/d:'));
  return {
    version: run('wine', ['--version']).split('\n').at(-1),
    top: at('wine/drive_c'),
    folders: ['C:\\project', 'D:\\', '\\\\server\\share'],
    pathTo: (file) => `Z:${file}`,
    node: (args, cwd) => run('wine', [WINDOWS_NODE, ...args], cwd),
    stop: () => run('wineserver', ['--wait']),
  };
}

export function ignoreCaseDisk({ at, env, run }) {
  fs.writeFileSync(at('disk.img'), '');
  fs.truncateSync(at('disk.img'), 256 * 2 ** 20);
  fs.mkdirSync(at('disk'));
  run('mkntfs', ['--force', '--quick', at('disk.img')]);
  run('lowntfs-3g', ['-o', 'ignore_case', at('disk.img'), at('disk')]);
  // A download's tests run in a temporary folder, which must lie on this disk too.
  fs.mkdirSync((env.TMPDIR = at('disk/tmp')));
  return {
    version: run('lowntfs-3g', ['--version']),
    top: at('disk'),
    folders: [at('disk/project')],
    pathTo: (file) => file,
    node: (args, cwd) => run(process.execPath, args, cwd),
    stop: () => run('umount', [at('disk')]),
  };
}
