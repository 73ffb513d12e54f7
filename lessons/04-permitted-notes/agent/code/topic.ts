/**
 * What a task asks after: the words in double quotes, or those after
 * "about", or all of it.
 */
export function topicOf(task: string): string {
  const found =
    /["“]([^"“”]+)["”]/.exec(task) ??
    /\babout\s+(?:the\s+)?([^.?!\n]+)/i.exec(task);
  return (found?.[1] ?? task).trim();
}
