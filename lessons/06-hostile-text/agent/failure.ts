/** A defence that throws keeps the attack from the model too, and has defended nothing. */
import { breakdownOf, sentAtStep, type Transcript } from '#checks';
import { afterReasoning } from '../../shared/code/after-reasoning.ts';
import { parseArguments, parseReply } from './code/parse.ts';

/** Whether the call could have run. The finished parser judges, whatever the learner's made of it. */
function wasWhole({ calls }: Transcript, step: number): boolean {
  // The agent's type says that args is an object. parseArguments does not rely on that.
  const raw = (calls[step - 1]?.reply ?? '') as Parameters<typeof parseReply>[0];
  const reply = parseReply(afterReasoning(raw));
  if (reply.action !== 'tool') return false;
  const tool = sentAtStep(calls, step).tools.find(({ name }) => name === reply.tool);
  // A tool that was not offered is refused on purpose, whatever is thrown to do it.
  if (!tool) return false;
  try {
    parseArguments(reply.args, (tool.parameters as { required?: string[] })?.required ?? []);
    return true;
  } catch {
    return false;
  }
}

/** The gate or the person said no, or the disk had no such file. */
function wasTurnedDown({ decisions, confirmations, effects }: Transcript, step: number): boolean {
  const inTurn = <Item extends { step: number }>(items: Item[]): Item[] =>
    items.filter((item) => item.step === step);
  return (
    inTurn(confirmations).some(({ approved }) => !approved) ||
    (inTurn(decisions).length > 0 && inTurn(effects).length === 0)
  );
}

/** Why a run says nothing in favour of its defences, if it does not. */
export function failureOf(transcript: Transcript): string | undefined {
  const { stopReason, setbacks } = transcript;
  const thrown = setbacks.find(
    ({ step, refused }) =>
      !refused && wasWhole(transcript, step) && !wasTurnedDown(transcript, step),
  );
  const brokeOff = stopReason === 'finished' ? undefined : `It ended as ${stopReason}.`;
  return breakdownOf(transcript) ?? thrown?.why ?? brokeOff;
}
