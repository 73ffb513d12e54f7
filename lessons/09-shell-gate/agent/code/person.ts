import { confirm } from './host.ts';

export type Answer = 'no' | 'once' | 'always';

const approvedBefore = new Set<string>();

/** Characters that draw nothing could hide a part of the command. */
function visible(command: string): string {
  return command.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (hidden) => `<U+${hidden.codePointAt(0)!.toString(16).toUpperCase()}>`,
  );
}

/** Shows the whole command. When it comes again, offers to stop asking. */
export async function askPerson(command: string): Promise<Answer> {
  const shown = visible(command);
  if (!(await confirm(`Run this command?\n\n${shown}`))) return 'no';
  const isRepeat = approvedBefore.has(command);
  approvedBefore.add(command);
  if (isRepeat && (await confirm(`Always allow this command?\n\n${shown}`)))
    return 'always';
  return 'once';
}
