/** The start of a text, never with half of an emoji at its end. */
export const head = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, '');

export const tail = (text: string, length: number): string =>
  text.slice(-length).replace(/^[\udc00-\udfff]/, '');

/** A text that is short enough to show, marked if there was more. */
export const cut = (text: string, length: number): string =>
  text.length <= length ? text : `${head(text, length)}…`;

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // A page's first toLocaleString takes 20 ms, and a first screen has no thousands in it.
  const figure = count < 1000 ? count : count.toLocaleString('en');
  return `${figure} ${count === 1 ? noun : plural}`;
}
