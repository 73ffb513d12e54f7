import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

export const BYTE_BUDGETS = { home: 80_000, firstVerdict: 600_000 };

/** The gzipped size of every file that the page and its workers ask for, from now on. */
export function countBytes(context, siteUrl, folder = process.env.SITE ?? 'dist') {
  const files = new Set();
  context.on('request', (request) => {
    const url = request.url();
    if (url.startsWith('blob:')) return;
    files.add(url.replace(siteUrl, '').replace(/[?#].*/, '') || 'index.html');
  });
  return () =>
    [...files].reduce(
      (sum, file) => sum + gzipSync(fs.readFileSync(path.join(folder, file))).length,
      0,
    );
}
