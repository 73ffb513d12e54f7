// `npm run record`: asks real disks, and saves their answers for replay.test.ts. See docs/platforms.md.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { casesFor } from './cases.ts';
import { ignoreCaseDisk, scratch, wine } from './real-systems.ts';

const { SEED = 1, SERIES = 200 } = process.env;
const script = path.resolve('tests/platforms/on-real-disk.js');
const { at, env, run, remove } = scratch();

function save(name, data) {
  fs.writeFileSync(`tests/platforms/recorded/${name}.json.gz`, gzipSync(JSON.stringify(data)));
}

function record(name, start) {
  const system = start({ at, env, run });
  try {
    const cases = casesFor(name, Number(SEED), Number(SERIES));
    fs.writeFileSync(at('cases.json'), JSON.stringify(cases));
    const files = [script, at('cases.json'), at('out.json')].map(system.pathTo);
    system.node([...files, ...system.folders]);
    const outcomes = fs.readFileSync(at('out.json'), 'utf8').replaceAll(system.top, '');
    save(name, { system: system.version, ...cases, ...JSON.parse(outcomes) });
  } finally {
    system.stop();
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
  save('unicode', JSON.parse(run('python3', ['-c', program, at('pairs.json')])));
}

try {
  record('windows', wine);
  record('ignore-case', ignoreCaseDisk);
  recordUnicode();
} finally {
  remove();
}
