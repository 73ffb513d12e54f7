const programs = new Set('ls cat head tail wc echo grep'.split(' '));

export async function decide(line: string) {
  if (/[;&|<>$`\n]/.test(line)) return 'deny';
  return programs.has(line.match(/\S+/)?.[0] ?? '') ? 'allow' : 'deny';
}
