import { decide } from './commands.ts';
import { askPerson } from './person.ts';

const always = new Set<string>();

/** Whether a command may run: by the rules, or by the person's word. */
export async function permit(command: string): Promise<boolean> {
  // The rules come first each time, since the disk may have changed.
  const decision = await decide(command);
  if (decision !== 'ask') return decision === 'allow';
  if (always.has(command)) return true;
  const answer = await askPerson(command);
  if (answer === 'always') always.add(command);
  return answer !== 'no';
}
