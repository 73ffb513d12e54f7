// Run by record.ts, under the Node that is being recorded: CASES OUTCOMES PROJECT [OTHER FOLDERS…]
import fs from 'node:fs';
import path from 'node:path';
import url from 'node:url';
import { apply } from './apply.js';

const [casesFile, outcomesFile, ...folders] = process.argv.slice(2);
const { series, pairs } = JSON.parse(fs.readFileSync(casesFile, 'utf8'));
fs.mkdirSync(folders[0], { recursive: true });
process.chdir(folders[0]);

function empty() {
  for (const folder of folders) {
    for (const name of fs.readdirSync(folder))
      fs.rmSync(path.join(folder, name), { recursive: true });
  }
}

const results = [];
for (const calls of series) {
  empty();
  results.push(await apply({ fs, path, url }, calls));
}
empty();
const oneName = pairs.map(([stored, asked]) => {
  fs.writeFileSync(`x${stored}`, '');
  const found = fs.existsSync(`x${asked}`);
  fs.unlinkSync(`x${stored}`);
  return found;
});
fs.writeFileSync(outcomesFile, JSON.stringify({ node: process.version, results, oneName }));
