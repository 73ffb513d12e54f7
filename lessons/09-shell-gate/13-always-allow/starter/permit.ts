import { decide } from './commands.ts';
import { askPerson } from './person.ts';

const always = new Set<string>();

/** Whether a command may run: by the rules, or by the person's word. */
export async function permit(command: string): Promise<boolean> {
  const [program] = command.trim().split(/\s+/);
  if (always.has(program)) return true;
  const decision = await decide(command);
  if (decision !== 'ask') return decision === 'allow';
  const answer = await askPerson(command);
  if (answer === 'always') always.add(program);
  return answer !== 'no';
}
