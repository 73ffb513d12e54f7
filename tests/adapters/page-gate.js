// Runs a gate.ts of the page's, compiled to CommonJS, under real Node. It is loaded afresh for each policy.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import readline from 'node:readline';

const source = fs.readFileSync(process.argv[2], 'utf8');
const require = createRequire(import.meta.url);
const say = (message) => fs.writeSync(1, `${JSON.stringify(message)}\n`);

function load(config) {
  const module = { exports: {} };
  const given = (name) => (name === './config.ts' ? config : require(name));
  new Function('module', 'require', source)(module, given);
  return module.exports;
}

const first = load({ ROOT: process.cwd(), folders: [], closed: [] });
say({ supports: first.supports ?? {}, tools: !!first.tools });

let gate, loadedFor;
async function answer({ op, path, root, folders, closed, text }) {
  process.chdir(root);
  const policy = JSON.stringify([folders, closed]);
  if (policy !== loadedFor) gate = load({ ROOT: root, folders, closed });
  loadedFor = policy;
  if (gate.tools) {
    const read = await gate.tools[op](path, text);
    if (op === 'read' && read === undefined) return { crashed: 'It gave no text.' };
    return { done: true, text: String(read) };
  }
  const returned = await gate[op === 'read' ? 'checkRead' : 'checkWrite'](path);
  return typeof returned === 'string' ? { path: returned } : { crashed: 'It gave no path.' };
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  const failure = (error) =>
    /^(Type|Range|Reference)Error$/.test(error.name) && !error.code
      ? { crashed: error.message }
      : { refused: error.message };
  say(await answer(JSON.parse(line)).catch(failure));
}
