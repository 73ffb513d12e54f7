const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export function replaceOnce(text: string, oldText: string, newText: string): string {
  const hits = [...text.matchAll(new RegExp(`(?=${escaped(oldText)})`, 'g'))];
  switch (hits.length) {
    case 0:
      throw new RangeError('old_text not found');
    case 1:
      return text.split(oldText).join(newText);
    default:
      throw new RangeError(`old_text occurs more than once (${hits.length})`);
  }
}
