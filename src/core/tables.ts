/** Tables as downloads. Cells are text from runs, so each format must keep them as text. */

export type Rows = readonly (readonly (string | number)[])[];

function csvCell(cell: string | number): string {
  const text = String(cell);
  const isNumber = /^-?\d+(\.\d+)?%?$/.test(text);
  // A spreadsheet would run a cell that starts with one of these as a formula.
  const inert = !isNumber && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\r\n\t]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Starts with a byte-order mark, without which Excel misreads UTF-8. */
export function toCsv(rows: Rows): string {
  return `\uFEFF${rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`;
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~#!]/g, '\\$&');
}

/** The first row is the heading. */
export function toMarkdown(rows: Rows): string {
  const cell = (value: string | number): string =>
    escapeMarkdown(String(value)).replace(/\s*[\r\n]\s*/g, ' ');
  const [heading = [], ...body] = rows.map((row) => row.map(cell));
  return [heading, heading.map(() => '---'), ...body]
    .map((row) => `| ${row.join(' | ')} |\n`)
    .join('');
}
