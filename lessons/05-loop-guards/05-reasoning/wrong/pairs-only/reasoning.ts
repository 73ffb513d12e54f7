export function dropReasoning(reply: string): string {
  return reply.replace(/<think(ing)?>.*?<\/think(ing)?>\s*/gs, '');
}
