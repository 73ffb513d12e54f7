/**
 * The same text with every fenced code block blanked out.
 * Positions do not change.
 */
export function hideFences(text: string): string {
  let open = '';
  const lines = text.split('\n').map((line) => {
    const fence = /^\s*(`{3,}|~{3,})[^`~]*$/.exec(line)?.[1];
    // Only a fence as long as the opening one closes a block, so a block
    // can hold a shorter one.
    if (fence?.startsWith(open)) open = open ? '' : fence;
    return open ? ' '.repeat(line.length) : line;
  });
  return lines.join('\n');
}
