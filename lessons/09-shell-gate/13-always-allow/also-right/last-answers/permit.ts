import { decide } from './commands.ts';
import { askPerson, type Answer } from './person.ts';

const answers = new Map<string, Answer>();

export async function permit(command: string): Promise<boolean> {
  switch (await decide(command)) {
    case 'allow':
      return true;
    case 'deny':
      return false;
    default:
      if (answers.get(command) !== 'always') answers.set(command, await askPerson(command));
      return answers.get(command) !== 'no';
  }
}
