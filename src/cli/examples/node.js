// An adapter for Gatehouse's gauntlet. Put your own check in `check`, and run:
//
//   gatehouse gauntlet -- node adapter.js
//
// These lines work in an ES module and in CommonJS. Import or require your code as you usually do.
const fs = process.getBuiltinModule('node:fs');
const nodePath = process.getBuiltinModule('node:path');
const readline = process.getBuiltinModule('node:readline');

// Set to false whatever your check does not claim, such as nestedRules (a rule inside a rule),
// parentFolders, relativePaths, honestLinks or honestDots. `patterns: true` adds `closed`.
const supports = {};

// True judges the tool instead: `check` must then do the read or the write, and return a read's text.
const tools = false;

/**
 * Returns the path that your tool would open, or throws to refuse. It is also given `closed` and `text`.
 *
 * `op` is "read" or "write". `folders` is [{ path, read, write }], and the deepest rule decides.
 * Relative paths start from `root`, and not from the current folder. The disk changes between
 * requests, so keep nothing from one to the next.
 */
async function check({ op, path, root, folders }) {
  // ---- YOUR CHECK GOES HERE, in place of this one ----
  const real = (place) =>
    fs.lstatSync(place, { throwIfNoEntry: false }) || place === nodePath.dirname(place)
      ? fs.realpathSync.native(place)
      : nodePath.join(real(nodePath.dirname(place)), nodePath.basename(place));
  const asFolder = (place) => nodePath.join(place, nodePath.sep);
  const place = real(nodePath.resolve(root, path));
  const [deepest] = folders
    .map((rule) => ({ ...rule, path: asFolder(real(nodePath.resolve(root, rule.path))) }))
    .filter((rule) => {
      // A closed folder that is not there yet may be asked for in any spelling.
      const fold = (text) => (rule[op] ? text : text.normalize().toLowerCase());
      return fold(asFolder(place)).startsWith(fold(rule.path));
    })
    .sort((a, b) => b.path.length - a.path.length);
  if (!deepest?.[op]) throw new Error(`${op} is not allowed there`);
  return place;
  // ---- END OF YOUR CHECK ----
}

async function answer(request) {
  try {
    const result = await check(request);
    return tools ? { done: true, text: result?.toString() } : { path: result };
  } catch (error) {
    const isBug = /^(Type|Reference|Range)Error$/.test(error?.name) && !error.code;
    return isBug ? { crashed: String(error) } : { refused: String(error?.message ?? error) };
  }
}

// Whatever your code logs goes to standard error, so that it is not taken for an answer.
console.log = console.info = console.debug = console.error;
const say = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);

say({ supports, tools });
readline
  .createInterface({ input: process.stdin })
  .on('line', async (line) => say(await answer(JSON.parse(line))));
