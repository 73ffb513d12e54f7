const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export function replaceOnce(text: string, oldText: string, newText: string): string {
  const windows = /\r\n/.test(text);
  const ended = (part: string) => (windows ? part.split(/\r?\n/).join('\r\n') : part);
  const pattern = escaped(ended(oldText));
  const hits = text.match(new RegExp(`(?=${pattern})`, 'g')) ?? [];
  if (!hits.length) throw new Error('Text not found');
  if (hits.length > 1) throw new Error('Text matches more than once');
  return text.replace(new RegExp(pattern), () => ended(newText));
}
