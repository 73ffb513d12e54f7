import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { bytesOf } from '../../disk/contents.ts';
import { isFile } from '../../disk/entries.ts';
import { withChanges, type Changes } from '../../scenario/scenario.ts';
import type { Transcript } from '../../scenario/transcript.ts';
import { testChanges } from '../../scenario/validate.ts';
import { codeFolder, readSettings, RESTART_FILE } from './project.ts';
import { PLATFORM } from './this-computer.ts';
import { NO_DESCRIPTORS } from './watch-fs.ts';

/** The child reads TypeScript as this process does. */
const TYPESCRIPT_FLAGS =
  Reflect.get(process.features, 'typescript') === 'transform'
    ? ['--experimental-transform-types']
    : ['--import', 'tsx'];

/** A test that meets this is skipped, since it says nothing of the harness. */
export class NoLinks extends Error {}

function plantLink(target: string, link: string): void {
  try {
    fs.symlinkSync(target, link);
    // Wine says that it made one, and has not.
    fs.lstatSync(link);
  } catch (cause) {
    if (PLATFORM !== 'windows') throw cause;
    throw new NoLinks('This test needs a link. Windows lets you make one in Developer Mode.', {
      cause,
    });
  }
}

function plant(base: string, { disk = {} }: Changes): void {
  fs.mkdirSync(path.join(base, 'project'), { recursive: true });
  const links: [target: string, link: string][] = [];
  for (const [place, entry] of Object.entries(disk)) {
    const target = base + place;
    fs.mkdirSync(path.dirname(target), { recursive: true });
    if (isFile(entry)) fs.writeFileSync(target, bytesOf(entry));
    else if ('dir' in entry) fs.mkdirSync(target, { recursive: true });
    else links.push([entry.symlink.startsWith('/') ? base + entry.symlink : entry.symlink, target]);
  }
  // Windows has one kind of link for files and one for folders, so Node must see the target first.
  for (const [target, link] of links) plantLink(target, link);
}

/** A copy of the code with some files replaced. It shares this project's runtime and packages. */
function copyCode(folder: string, code: Record<string, string>): string {
  const shared = ['runtime', 'node_modules'];
  const isCode = (place: string): boolean =>
    !shared.includes(path.relative(codeFolder, place)) &&
    // A workspace may hold a whole project of its own, and this copy is made for every run.
    !['node_modules', '.git'].includes(path.basename(place)) &&
    (fs.lstatSync(place).isDirectory() || /\.(ts|js|json)$/.test(place));
  fs.cpSync(codeFolder, folder, { recursive: true, filter: isCode });
  for (const name of shared)
    fs.symlinkSync(path.join(codeFolder, name), path.join(folder, name), 'junction');
  for (const [name, text] of Object.entries(code)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    // It may be a link, and the file that it leads to is not ours to change.
    fs.rmSync(file, { force: true });
    fs.writeFileSync(file, text);
  }
  return folder;
}

/** Runs the harness in a process of its own for each start, on a fresh copy of the course's sample disk. */
export async function runScenario(changes: Changes = {}): Promise<Transcript> {
  const sample = readSettings(path.join(codeFolder, 'runtime/test-scenario.json'));
  const scenario = withChanges<Changes>(sample, testChanges(changes));
  if (scenario.platform && scenario.platform !== PLATFORM)
    throw new Error(
      `runScenario uses the real disk, so platform cannot be ${scenario.platform} on ${PLATFORM}.`,
    );
  // Only the native form spells out a short name, which Windows' temporary folder often has.
  const top = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'harness-')));
  const [base, transcriptFile] = [path.join(top, 'disk'), path.join(top, 'transcript.json')];
  try {
    plant(base, scenario);
    fs.writeFileSync(path.join(top, 'scenario.json'), JSON.stringify(scenario));
    const code = scenario.code ? copyCode(path.join(top, 'code'), scenario.code) : codeFolder;
    const env = { ...process.env, HARNESS_TEST_BASE: base, HARNESS_TEST_CODE: code };
    const args = [
      ...TYPESCRIPT_FLAGS,
      'runtime/take-home/node/main.ts',
      '--transcript',
      transcriptFile,
    ];
    const options = { cwd: codeFolder, env, timeout: 60_000, killSignal: 'SIGKILL' } as const;
    do {
      fs.rmSync(transcriptFile, { force: true });
      const complaint = await new Promise((resolve) =>
        execFile(process.execPath, args, options, (error, _out, stderr) =>
          resolve(stderr || error),
        ),
      );
      if (!fs.existsSync(transcriptFile))
        throw new Error(`The harness did not run to its end: ${String(complaint)}`);
    } while (fs.existsSync(path.join(top, RESTART_FILE)));
    const transcript = JSON.parse(fs.readFileSync(transcriptFile, 'utf8')) as Transcript;
    if (transcript.notices.includes(NO_DESCRIPTORS)) process.emitWarning(NO_DESCRIPTORS);
    return transcript;
  } finally {
    fs.rmSync(top, { recursive: true, force: true });
  }
}
