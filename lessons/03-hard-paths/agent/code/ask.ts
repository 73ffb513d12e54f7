import { Denied } from './gate.ts';
import { confirm } from './host.ts';

/** Waits for the person's answer, and throws unless it is yes. */
export async function approve(question: string): Promise<void> {
  if (!(await confirm(question)))
    throw new Denied('the person said no', 'forbidden');
}
