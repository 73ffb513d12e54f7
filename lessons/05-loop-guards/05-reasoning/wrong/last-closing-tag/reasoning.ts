export function dropReasoning(reply: string): string {
  const rest = reply.split(/<\/think(?:ing)?>\s*/).at(-1)!;
  return /^ *<think(ing)?>/m.test(rest) ? '' : rest;
}
