import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { decodeText } from '../../core/decode-text.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { parseJson } from '../../core/json-text.ts';
import { MAX_TURNS, type Setup } from '../../scenario/scenario.ts';
import { validateScenario } from '../../scenario/validate.ts';

export const USAGE = `npm start -- ["task"] [options]

  --replay FILE      take the model's replies from a list, a scenario or a transcript
  --max-steps N      stop after N model calls
  --transcript FILE  write the transcript there
  --help             show this`;

/** npm runs scripts in the project's folder, but a file name means the one where the user is. */
const fromUser = (file: string): string => path.resolve(process.env.INIT_CWD ?? '.', file);

function readReplay(file: string): Setup['model'] {
  try {
    const json = parseJson(decodeText(fs.readFileSync(fromUser(file)))) as Record<
      string,
      unknown
    > | null;
    const recorded = Array.isArray(json?.calls)
      ? json.calls.flatMap(({ reply }: { reply?: unknown }) => reply ?? [])
      : undefined;
    const replies = Array.isArray(json)
      ? json
      : (json?.replies ?? (json?.model as { replies?: unknown })?.replies ?? recorded);
    if (!replies)
      throw new InputError(
        'it holds no replies: give a list of them, a scenario with a replay, or a transcript.',
      );
    return validateScenario({ version: 1, model: { kind: 'replay', replies } }).scenario.model!;
  } catch (error) {
    throw new InputError(`--replay ${file}: ${messageOf(error)}`);
  }
}

/** Changes the setup as the arguments ask. */
export function applyArguments(setup: Setup): { help?: boolean; transcriptFile?: string } {
  const text = { type: 'string' } as const;
  const options = {
    replay: text,
    'max-steps': text,
    transcript: text,
    help: { type: 'boolean' },
  } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length > 0) setup.task = positionals.join(' ');
  if (values.replay !== undefined) {
    setup.model = readReplay(values.replay);
    delete process.env.HARNESS_MODEL;
  }
  const steps = values['max-steps'];
  if (steps !== undefined) {
    if (!/^\d+$/.test(steps) || Number(steps) > MAX_TURNS)
      throw new InputError(`--max-steps takes a whole number up to 1,000, not "${steps}".`);
    setup.limits.maxSteps = Number(steps);
  }
  const transcriptFile = values.transcript && fromUser(values.transcript);
  if (transcriptFile && !fs.existsSync(path.dirname(transcriptFile))) {
    throw new InputError(`--transcript: there is no folder ${path.dirname(transcriptFile)}.`);
  }
  return { help: values.help, transcriptFile };
}
