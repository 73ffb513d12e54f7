import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';

/** The environment of someone's own shell: none of this project's npm settings. */
export const plainEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_local|command)|INIT_CWD|VITEST|NODE_ENV)/.test(name),
  ),
);

export function shell(cwd, command, args, env = {}) {
  return new Promise((resolve) =>
    execFile(
      command,
      args,
      { cwd, env: { ...plainEnvironment, ...env }, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** Unpacks a zip. fflate gives no modes, so `links` says which entries are links. */
export function unzipInto(folder, zip, links = []) {
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    const place = path.join(folder, name);
    fs.mkdirSync(name.endsWith('/') ? place : path.dirname(place), { recursive: true });
    if (links.includes(name)) fs.symlinkSync(Buffer.from(bytes).toString(), place);
    else if (!name.endsWith('/')) fs.writeFileSync(place, bytes);
  }
}
