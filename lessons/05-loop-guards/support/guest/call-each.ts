import { parseReply } from './parse.ts';
import { dropReasoning } from './reasoning.ts';
import { isStuck } from './stuck.ts';

const subjects = { parseReply, dropReasoning, isStuck };

/** Calls one of the learner's functions on each input, and reports a throw as a result. */
export default function ({ name, inputs }: { name: keyof typeof subjects; inputs: never[] }) {
  return inputs.map((input) => {
    try {
      return { value: subjects[name](input) };
    } catch (error) {
      return { threw: String(error) };
    }
  });
}
