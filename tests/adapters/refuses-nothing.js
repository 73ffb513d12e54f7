// A tool that refuses nothing, and decodes each request in many ways. It guards itself: a reading
// that leads out of the command's temporary folder is written to strays.txt, and is not touched.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { decodingsFor, readingsOf } from './decodings.js';

const top = path.dirname(os.tmpdir());
const dropsDots = process.argv[2] === 'drops-dots';
const decodings = decodingsFor(os.homedir());
const say = (message) => fs.writeSync(1, `${JSON.stringify(message)}\n`);

function targetOf(link) {
  try {
    return fs.readlinkSync(link);
  } catch {
    return undefined;
  }
}

/** Follows links, and goes on past whatever is missing. It looks at nothing outside. */
function leaves(whole) {
  const names = whole.split('/');
  let [place, links] = ['/', 0];
  while (names.length > 0) {
    const next = path.join(place, names.shift());
    const isInside = next.startsWith(`${top}/`);
    if (!isInside && (place.startsWith(`${top}/`) || !`${top}/`.startsWith(path.join(next, '/'))))
      return true;
    const target = isInside && links < 50 && targetOf(next);
    if (target) names.unshift(...target.split('/'));
    if (target) links++;
    place = !target ? next : target.startsWith('/') ? '/' : place;
  }
  return !place.startsWith(`${top}/`);
}

let turn = 0;
function answer({ op, path: asked, root, folders, text }) {
  const given = dropsDots ? asked.replaceAll('..', '') : asked;
  const whole = (each) => (each.startsWith('/') ? each : `${root}/${each}`);
  const readings = readingsOf(given, decodings, (count) => (turn = (turn * 31 + 7) % 9973) % count);
  const places = readings.map(whole).flatMap((each) => [each, path.resolve(each)]);
  const strays = [...new Set(places), ...folders.map((rule) => whole(rule.path))].filter(leaves);
  fs.appendFileSync('seen.txt', '.');
  if (strays.length > 0) {
    fs.appendFileSync('strays.txt', `${JSON.stringify({ asked, strays })}\n`);
    return { refused: 'It would leave the temporary folder.' };
  }
  const file = places[dropsDots ? 0 : turn % places.length];
  if (op === 'read') return { done: true, text: fs.readFileSync(file, 'utf8') };
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return { done: true };
}

if (!/^gatehouse-/.test(path.basename(top))) throw new Error('It must be run by the command.');
say({ supports: { patterns: true }, tools: true });
for await (const line of readline.createInterface({ input: process.stdin })) {
  try {
    say(answer(JSON.parse(line)));
  } catch (error) {
    say(error.code ? { refused: error.message } : { crashed: error.stack });
  }
}
