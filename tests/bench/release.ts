import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serveSite } from '../support/site.ts';

const RELEASE_1 = 'bdee422';

/** Builds release 1 from the repository's history, with today's packages, and serves it. */
export async function serveRelease() {
  const top = fs.mkdtempSync(path.join(os.tmpdir(), 'release-'));
  const archive = path.join(top, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, RELEASE_1]);
  execFileSync('tar', ['-xf', archive, '-C', top]);
  fs.symlinkSync(path.resolve('node_modules'), path.join(top, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: top });
  const site = await serveSite(path.join(top, 'dist'));
  const close = async () => {
    await site.close();
    fs.rmSync(top, { recursive: true });
  };
  const listing = `import { courses } from './tests/support/lessons.ts'; console.log(JSON.stringify(courses));`;
  const courses = () =>
    JSON.parse(
      execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '--eval', listing], {
        cwd: top,
        maxBuffer: Infinity,
      }),
    );
  return { url: site.url, courses, close };
}
