import { diffLines } from 'diff';
import ts from 'typescript';
import { replacementsFor } from './operators.ts';

/** The lines of `after`, from 0, that `before` lacks. */
function changedLines(before, after) {
  const changed = new Set();
  let line = 0;
  for (const { added, removed, count } of diffLines(before, after, { ignoreWhitespace: true })) {
    for (let index = 0; added && index < count; index++) changed.add(line + index);
    if (!removed) line += count;
  }
  return changed;
}

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
const brief = (text) => (text.length > 70 ? `${text.slice(0, 45)}…${text.slice(-24)}` : text);

/** Shows a change as `kept [old → new] kept`, without line numbers, so that it survives edits elsewhere. */
function describe(source, start, end, replacement) {
  const words = (text) => oneLine(text).match(/\w+|[^]/gu) ?? [];
  const [from, to] = [words(source.slice(start, end)), words(replacement)];
  const [before, after] = [[], []];
  while (from.length > 0 && from[0] === to[0]) before.push((to.shift(), from.shift()));
  while (from.length > 0 && from.at(-1) === to.at(-1)) after.unshift((to.pop(), from.pop()));
  const head = (/.*$/.exec(source.slice(0, start))[0] + before.join('')).trimStart();
  const tail = (after.join('') + /^.*/.exec(source.slice(end))[0]).trimEnd();
  return `${head.slice(-40)}[${brief(from.join(''))} → ${brief(to.join(''))}]${tail.slice(0, 30)}`.trim();
}

function mutantsOfFile(file, starter, source) {
  const changed = changedLines(starter, source);
  const tree = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  const lineAt = (position) => tree.getLineAndCharacterOfPosition(position).line;
  const mutants = [];
  const seen = new Map();
  const visit = (node) => {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node))
      return;
    const [start, end] = [node.getStart(), node.getEnd()];
    const isChanged = [...changed].some((line) => line >= lineAt(start) && line <= lineAt(end));
    if (!isChanged) return;
    for (const replacement of replacementsFor(node)) {
      const name = `${file}: ${describe(source, start, end, replacement)}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      mutants.push({
        name: seen.get(name) > 1 ? `${name} (${seen.get(name)})` : name,
        line: lineAt(start) + 1,
        files: { [file]: source.slice(0, start) + replacement + source.slice(end) },
      });
    }
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(tree, visit);
  return mutants;
}

/** Each is the solution with one slip, in a line that the solution adds or changes. */
export function mutantsOf(start, solution) {
  return Object.entries(solution)
    .filter(([file]) => file.endsWith('.ts'))
    .flatMap(([file, source]) => mutantsOfFile(file, start[file], source));
}
