import type { EditorState, TransactionSpec } from '@codemirror/state';

/** Turns the document into this text, and leaves the cursor and the scroll position where they were. */
export function changeTo(state: EditorState, text: string): TransactionSpec {
  const next = state.toText(text);
  const [before, after] = [String(state.doc), String(next)];
  let [from, to, end] = [0, before.length, after.length];
  while (from < to && before[from] === after[from]) from++;
  while (to > from && end > from && before[to - 1] === after[end - 1])
    [to, end] = [to - 1, end - 1];
  const changes = { from, to, insert: after.slice(from, end) };
  const { head } = state.selection.main;
  if (head <= from || head >= to) return { changes };

  // There are changes on both sides of the cursor. It goes to the nearest line like its own.
  const old = state.doc.lineAt(head);
  const distance = (number: number): number =>
    Math.abs(number - old.number) + (next.line(number).text === old.text ? 0 : next.lines);
  let nearest = 1;
  for (let number = 2; number <= next.lines; number++)
    if (distance(number) < distance(nearest)) nearest = number;
  const line = next.line(nearest);
  return { changes, selection: { anchor: Math.min(line.from + head - old.from, line.to) } };
}
