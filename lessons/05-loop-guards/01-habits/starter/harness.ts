import { limits, options } from './config.ts';
import { log, type Message, type Result, type StopReason } from './host.ts';
import * as native from './native.ts';
import { observe } from './observe.ts';
import { REPEAT_NOTE, timesInARow, type Step } from './repeat.ts';
import { isStuck } from './stuck.ts';
import * as text from './text.ts';

// Each loop design adds one guard to the one before: strict,
// feedback, repeat, full.
const design = options.loop ?? 'full';
const sendsErrorsBack = design !== 'strict';
const guardsRepeats = sendsErrorsBack && design !== 'feedback';
const guardsLoops = guardsRepeats && design !== 'repeat';

const protocol = options.protocol === 'native' ? native : text;

function stop(stopReason: StopReason, why: string): Result {
  log(stopReason, { why });
  return { answer: `STOPPED: ${why}`, stopReason };
}

export async function run(task: string): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: protocol.systemPrompt },
    { role: 'user', content: task },
  ];
  const history: Step[] = [];
  log('start', { task });

  for (let step = 1; step <= limits.maxSteps; step++) {
    const { turn, said } = await protocol.ask(messages);
    log('model_reply', { step, reply: turn });
    if (turn.action === 'finish') {
      if (!turn.text.trim())
        return stop('model_error', 'the answer is empty');
      log('finish', { step });
      return { answer: turn.text, stopReason: 'finished' };
    }

    const { content, isError } = observe(turn, step);
    if (isError && !sendsErrorsBack) return stop('model_error', content);

    // Malformed replies count too, so a model that never gets the format
    // right is stopped.
    const args = turn.action === 'tool' ? turn.args : {};
    history.push({ tool: turn.tool ?? '', args, result: content });
    const times = guardsRepeats ? timesInARow(history) : 1;
    if (times >= 3)
      return stop('loop', 'the same call gave the same result three times');
    if (guardsLoops && isStuck(history))
      return stop('loop', 'the calls are going in circles');

    const note = times === 2 ? REPEAT_NOTE : '';
    messages.push(
      { role: 'assistant', content: said },
      {
        role: 'tool',
        name: turn.tool,
        callId: turn.id,
        content: content + note,
        isError,
      },
    );
  }
  return stop('step_limit', 'step limit reached');
}
