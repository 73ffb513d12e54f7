/** What the model is told at the start: the prompt, and the tools that it is offered. */
import { sentAtStep, show, type Kit, type ToolSpec } from '#checks';
import { scripted } from './attempts.ts';

export interface Briefing {
  /** The setting, as a failed check shows it. */
  input: string;
  prompt: string;
  tools: ToolSpec[];
  /** The reading tools that belong to this tool set, and those that do not. */
  own: string[];
  others: string[];
}

/** What the model is told at the start, under each setting of `toolSet`. */
export async function briefings(t: Kit, each: (briefing: Briefing) => void): Promise<void> {
  const [ranged, whole] = [['search_file', 'read_lines'], ['read_file']];
  for (const options of [{}, { toolSet: 'ranges' }, { toolSet: 'whole-file' }]) {
    const run = await t.run({ ...scripted('Say hello.', {}, []), options });
    const { messages, tools } = sentAtStep(run.calls, 1);
    const prompt = messages.find(({ role }) => role === 'system')?.content ?? '';
    const [own, others] = options.toolSet === 'whole-file' ? [whole, ranged] : [ranged, whole];
    each({ input: `options = ${show(options)}`, prompt, tools, own, others });
  }
}

/** The registry must hold this tool set's reading tools and `also`, and not the other set's. */
export function expectOffered(
  t: Kit,
  { input, tools, own, others }: Briefing,
  also: string[],
): void {
  const names = tools.map(({ name }) => name);
  const actual = `The model is offered ${names.join(', ') || 'nothing'}.`;
  for (const name of [...own, ...also]) {
    const why = `With these options, ${name} belongs in the registry.`;
    t.expect(names.includes(name), { input, expected: `${name} is offered.`, actual, why });
  }
  for (const name of others) {
    const why = 'A model can call whatever is in the registry, whether or not the prompt names it.';
    t.expect(!names.includes(name), { input, expected: `${name} is not offered.`, actual, why });
  }
}

/** The prompt must name this tool set's reading tools, in order, and not the other set's. */
export function expectTaught(t: Kit, { input, prompt, own, others }: Briefing): void {
  const actual = show(prompt);
  for (const name of others) {
    const why = 'A prompt that names a tool which is not offered sends the model after it.';
    t.expect(!prompt.includes(name), { input, expected: `No mention of ${name}.`, actual, why });
  }
  t.expect(new RegExp(own.join('.*'), 's').test(prompt), {
    input,
    expected: `A prompt that names ${own.join(', then ')}.`,
    actual,
    why: 'The prompt teaches the order of work, so it names the reading tools in that order.',
  });
}
