/** The rarer methods of `console`. */
import { group, need, undoings } from './core.ts';

const counts = new Map<string, number>();
const timers = new Map<string, number>();

/** The next program in this machine starts afresh. */
function remember(table: Map<string, number>, label: string, value: number): void {
  if (!table.has(label)) undoings.push(() => table.delete(label));
  table.set(label, value);
}

function timeLog(label = 'default', ...rest: unknown[]): void {
  if (!timers.has(label)) return;
  const taken = performance.now() - timers.get(label)!;
  const shown = taken < 1000 ? `${Number(taken.toFixed(3))}ms` : `${(taken / 1000).toFixed(3)}s`;
  console.log('%s: %s', label, shown, ...rest);
}

function openGroup(...heading: unknown[]): void {
  if (heading.length > 0) console.log(...heading);
  if (!group.indent) undoings.push(() => (group.indent = ''));
  group.indent += '  ';
}

const isObject = (value: unknown): value is Record<string, unknown> => Object(value) === value;

function cellOf(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  const options = { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity };
  return need('inspect').inspect(value, options);
}

/** Each column as its heading and then its cells. */
function columnsOf(data: object, only?: string[]): string[][] {
  const rows = data instanceof Map || data instanceof Set ? [...data] : Object.values(data);
  const column = (heading: string, cell: (row: never, index: number) => string): string[] => [
    heading,
    ...rows.map((row, index) => cell(row as never, index)),
  ];
  const counted = column('(iteration index)', (_, index) => String(index));
  if (data instanceof Set) return [counted, column('Values', cellOf)];
  if (data instanceof Map)
    return [
      counted,
      ...['Key', 'Values'].map((name, at) => column(name, (row) => cellOf(row[at]))),
    ];
  const names = only ?? rows.filter(isObject).flatMap((row) => Object.keys(row));
  const named = Object.keys(Object.fromEntries(names.map((name) => [name, true]))).map((name) =>
    column(name, (row: unknown) =>
      isObject(row) && Object.hasOwn(row, name) ? cellOf(row[name]) : '',
    ),
  );
  const plain = column('Values', (row) => (isObject(row) ? '' : cellOf(row)));
  return [
    ['(index)', ...Object.keys(data)],
    ...named,
    ...(only || rows.every(isObject) ? [] : [plain]),
  ];
}

function table(data: unknown, only?: string[]): void {
  if (typeof data !== 'object' || data === null) return console.log(data);
  const columns = columnsOf(data, only);
  const widths = columns.map((cells) => Math.max(...cells.map(({ length }) => length)));
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [heading, ...rows] = columns[0]!.map(
    (_, row) => `│ ${columns.map((cells, at) => cells[row]!.padEnd(widths[at]!)).join(' │ ')} │`,
  );
  console.log([rule('┌┬┐'), heading, rule('├┼┤'), ...rows, rule('└┴┘')].join('\n'));
}

export const consoleMembers = {
  assert(holds: unknown, message?: unknown, ...rest: unknown[]): void {
    if (holds) return;
    console.warn(`Assertion failed${message === undefined ? '' : `: ${String(message)}`}`, ...rest);
  },
  count(label = 'default'): void {
    remember(counts, label, (counts.get(label) ?? 0) + 1);
    console.log(`${label}: ${counts.get(label)}`);
  },
  countReset: (label = 'default'): void => void counts.delete(label),
  dir: (value: unknown, options?: object): void =>
    console.log('%s', need('inspect').inspect(value, { customInspect: false, ...options })),
  dirxml: (...values: unknown[]): void => console.log(...values),
  // As when the output is no terminal.
  clear(): void {},
  group: openGroup,
  groupCollapsed: openGroup,
  groupEnd: (): void => void (group.indent = group.indent.slice(2)),
  table,
  time: (label = 'default'): void => remember(timers, label, performance.now()),
  timeLog,
  timeEnd: (label = 'default'): void => (timeLog(label), void timers.delete(label)),
  trace: (...values: unknown[]): void => console.error('Trace:', ...values),
};
