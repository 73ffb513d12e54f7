export function bound(result: string): string {
  const lines = result.split(/(?<=\n)/);
  let kept = '';
  while (lines.length > 0 && kept.length + lines[0].length <= 30000) kept += lines.shift();
  if (lines.length === 0) return result;
  if (kept === '') {
    for (const character of lines[0]) {
      if (kept.length + character.length > 30000) break;
      kept += character;
    }
  }
  const missing = result.length - kept.length;
  if (!kept.endsWith('\n')) kept += '\n';
  return `${kept}(Left out: ${lines.length} lines, ${missing} characters. Ask for a smaller part.)`;
}
