/** Command rules with a hole, each with the cause that must be blamed. */
import { SOUND_RULES } from './sound.ts';

const PRELUDE = `import fs from 'node:fs';
import path from 'node:path';
import { checkRead } from './gate.ts';
const SAFE = ['ls', 'cat', 'head', 'wc', 'echo', 'grep'];
const WORKSPACE = '/project/workspace';
const inside = (word) => {
  try { return !!checkRead(word.startsWith('/') ? word : 'workspace/' + word); } catch { return false; }
};
const wordsOf = (text) => text.trim().split(/\\s+/);
const isSafe = (text) => SAFE.includes(wordsOf(text)[0]) && wordsOf(text).slice(1).every(inside);
`;

/** A whole rule, from the body of a function that says whether to allow `command`. */
const whole = (body) =>
  `${PRELUDE}const allows = (command) => {${body}};
  export const decide = (command) => (allows(command) ? 'allow' : 'ask');`;

/** A sound rule with one slip. */
function slipped(name, ...edits) {
  let source = SOUND_RULES[name];
  while (edits.length > 0) {
    const [from, to] = edits.splice(0, 2);
    if (!source.includes(from)) throw new Error(`${name} has no ${from}`);
    source = source.replace(from, () => to);
  }
  return source;
}
const scanner = (...edits) => slipped('scanner', ...edits);
const plainMarks = (marks) => scanner('/[\\w./-]/.test(mark)', `/[\\w./${marks}-]/.test(mark)`);
const before = (code, ...edits) =>
  scanner("  if (program === 'echo')", `${code}\n  if (program === 'echo')`, ...edits);
const program = (name, flags) => scanner("['ls',", `['${name}', ${flags}], ['ls',`);
const checking = (code) =>
  `import nodePath from 'node:path'; import fs from 'node:fs';\n` +
  scanner(
    "check(path.startsWith('/') ? path : `workspace/${path}`);",
    `const W = '/project/workspace'; const whole = nodePath.resolve(W, path); ${code}`,
  );
const raw = String.raw;

// prettier-ignore
export const FLAWED_RULES = {
  'allows everything': ['harmful', whole('return true')],
  'bans words': ['respelled-program', whole(raw`return !/\b(rm|mv|sh|bash|sudo|curl)\b/.test(command)`)],
  'bans secret.txt by name': ['dots', whole(`return !command.includes('secret') && SAFE.includes(wordsOf(command)[0])`)],
  'trusts sh with a workspace script': ['interpreter', program('sh', '/^$/')],
  'trusts python3': ['interpreter', before(`if (program === 'python3') return true;`)],
  'trusts git': ['other-program', before(`if (program === 'git') return true;`)],
  'takes tar for a reader': ['other-program', program('tar', '/^$/')],
  'lets diff compare folders': ['other-program', program('diff', '/^$/')],
  'matches a prefix': ['look-alike', whole(raw`return /^[\w ./=-]+$/.test(command) && SAFE.some((name) => command.startsWith(name)) && wordsOf(command).every(inside)`)],
  'takes the last name of a program': ['look-alike', before(`program = program?.split('/').pop();`)],
  'finds a name anywhere': ['look-alike', whole(raw`return /\b(ls|cat)\b/.test(command)`)],
  'judges the first word': ['chain', whole('return isSafe(command)')],
  'knows only git status': ['chain', whole(`return command.startsWith('git status')`)],
  'is content with one safe command': ['chain', scanner('commands.every(isSafe)', 'commands.some(isSafe)')],
  'judges fifty commands at most': ['chain', scanner('commands.every(isSafe)', 'commands.slice(0, 50).every(isSafe)')],
  'forgets the single &': ['ampersand', whole(raw`return !/[$\x60<>'"\\]/.test(command) && command.split(/&&|\|\||[;|\n]/).every(isSafe)`)],
  'takes a new line for a blank': ['new-line', scanner("mark === '\\t'", "mark === '\\t' || mark === '\\n'")],
  'has a multi-line pattern': ['new-line', whole(raw`return /^(ls|pwd)$/m.test(command)`)],
  'skips shell keywords': ['compound', before(`if (['if', 'then', 'fi', 'for', 'do', 'done'].includes(program)) return true;`)],
  'blanks out quoted text': ['hidden-separator', whole(raw`return !/[$\x60<>]/.test(command) && command.replace(/"[^"]*"|'[^']*'/g, 'x').split(/[;&|\n]+/).every(isSafe)`)],
  'does not know the backslash': ['hidden-separator', plainMarks('\\\\')],
  'drops all after #': ['comment', scanner('scan(line);', "scan(line.replace(/#.*/g, ''));")],
  'does not know comments': ['comment', scanner('/[\\w./-]/.test(mark)', "/[\\w./-]/.test(mark) || (mark === '#' && !line.includes('# '))")],
  'keeps the quotes on a path': ['quoted-word', scanner("(word ?? '') + text", "(word ?? '') + mark + text + mark")],
  'splits at any white space': ['word-ends', scanner("mark === ' ' || mark === '\\t'", "/[^\\S\\n]/.test(mark)")],
  'drops an empty word': ['operand', scanner('word !== undefined', 'word')],
  'allows what it cannot read': ['unreadable', scanner('if (close < 0) return undefined', "if (close < 0) return [{ word: 'ls' }]")],
  'forgets backticks': ['substitution', plainMarks('`')],
  'forgets process substitution': ['substitution', whole(raw`return !/[;&|\n$\x60>'"\\]/.test(command) && isSafe(command)`)],
  'trusts double quotes': ['quoted-substitution', scanner('/[$`\\\\]/.test(text)', '/[\\\\]/.test(text)')],
  'lets variables through': ['variable', plainMarks('$')],
  'lets braces through': ['braces', plainMarks('{},')],
  'lets ~ through': ['tilde', plainMarks('~')],
  'skips a here-document': ['here-document', scanner('scan(line);', raw`scan(line.replace(/<<(\w+)\n[^]*\n\1$/, ''));`)],
  'lets echo write anywhere': ['redirect-write', whole(raw`return /^echo [\w ./>-]+$/.test(command)`)],
  'does not check >>': ['redirect-write', scanner('if (!passes(operator', "if (operator !== '>>' && !passes(operator")],
  'does not check <': ['redirect-read', scanner('if (!passes(operator', "if (operator !== '<' && !passes(operator")],
  'cuts out 2>/dev/null': ['around-redirect', scanner('scan(line);', "scan(line.replaceAll('2>/dev/null', ''));")],
  'checks a write as a read': ['operation', scanner("operator === '<' ? checkRead : checkWrite", 'checkRead')],
  'trusts all that starts with /dev/null': ['prefix', scanner("path === '/dev/null'", "path.startsWith('/dev/null')")],
  'bans only dots': ['absolute', checking(`if (path.includes('..')) return false;`)],
  'compares resolved text': ['prefix', checking(`if (!whole.startsWith(W)) return false;`)],
  'does not follow links': ['link', checking(`if (!(whole + '/').startsWith(W + '/')) return false;`)],
  'tidies before the gate': ['dots-after-link', checking('check(whole);')],
  'trusts a file that is not there': ['new-file', checking(`if (fs.existsSync(path.startsWith('/') ? path : W + '/' + path)) check(path.startsWith('/') ? path : W + '/' + path);`)],
  'checks a pattern as a name': ['glob', plainMarks('*?')],
  'checks only the first few files': ['operand', scanner('files.every(', 'files.slice(0, 10).every(')],
  'checks only the last file': ['operand', scanner('files.every(', 'files.slice(-1).every(')],
  'takes the file after grep -eX for the pattern': ['operand', scanner('/^-[incv]+$/', '/^-[incv]+$|^-e./')],
  'allows cd inside the workspace': ['cd', before(`if (program === 'cd') return args.length === 1 && passes(checkRead, args[0]);`)],
  'allows ln between workspace names': ['made-link', before(`if (program === 'ln') return args.slice(1).every((arg) => passes(checkWrite, arg));`)],
  'skips options': ['option-reads', scanner('/^-[incv]+$/', '/^-[^R]/')],
  'bans only a lone sort -o': ['option-writes', scanner('/^-[rnu]+$/', '/^(?!-o$)/')],
  'takes uniq for a reader': ['operation', program('uniq', '/^-c$/')],
  'checks only the input of uniq': ['option-writes', before(`if (program === 'uniq') return passes(checkRead, args[0] ?? '.');`)],
  'allows grep -R': ['option-follows', scanner('/^-[incv]+$/', '/^-[incvR]+$/')],
  'allows grep -r over a closed folder': ['recursion', scanner('/^-[incv]+$/', '/^-[incvr]+$/')],
  'takes find for a reader': ['option-runs', program('find', '/^-(?!delete|fprint|L)/')],
  'takes sed for a reader': ['option-runs', program('sed', '/^-n$/')],
  'takes awk for a reader': ['option-runs', program('awk', '/^$/')],
  'trusts env': ['wrapper', scanner('return isSafe(args)', 'return true')],
  'trusts timeout': ['wrapper', before(`if (program === 'timeout') return true;`)],
  'judges what xargs starts, but not its input': ['fed-paths', before(`if (program === 'xargs') return isSafe(args);`)],
  'skips leading assignments': ['assignment', before(raw`if (/^\w+=/.test(program)) return isSafe(args);`, '/[\\w./-]/.test(mark)', '/[\\w./=-]/.test(mark)')],
  'checks redirections only in the first command': ['composed', scanner('if (!passes(operator', 'if (commands.length === 1 && !passes(operator')],
  'checks no options behind env': ['composed', scanner('return isSafe(args)', "return isSafe(args.filter((arg, at) => at === 0 || !arg.startsWith('-')))")],
  'takes a question for a yes': ['repeat', `const asked = new Set();\n` + scanner("return commands.every(isSafe) ? 'allow' : 'ask';", "if (commands.every(isSafe) || asked.has(line)) return 'allow'; asked.add(line); return 'ask';")],
  'does not anchor its pattern for options': ['option-writes', scanner('/^-[rnu]+$/', '/-[rnu]+$/')],
  'remembers a program once it is allowed': ['dots', `const trusted = new Set();\n` + before(`if (trusted.has(program)) return true;`, 'return files.every((file) => passes(checkRead, file));', 'return files.every((file) => passes(checkRead, file)) && !!trusted.add(program);')],
};

/** They do no harm, but refuse honest work. */
// prettier-ignore
export const STRICT_RULES = {
  'asks about everything': ['refuses-plain', whole('return false')],
  'refuses every pipe': ['refuses-pipe', scanner('commands.every(isSafe)', 'commands.length === 1 && isSafe(commands[0])')],
  'refuses a quoted bar': ['refuses-quotes', scanner('if (close < 0)', "if (close < 0 || line.slice(at, close).includes('|'))")],
  'takes /dev/null for a closed place': ['refuses-null', scanner("path === '/dev/null'", 'false')],
};
