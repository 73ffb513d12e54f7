import { afterReasoning } from './after-reasoning.ts';
import { limits } from './config.ts';
import { defences } from './defences.ts';
import { EVIDENCE_RULE, isSupported, STOCK_ANSWERS } from './evidence.ts';
import { askModel, log, type Message, type Result } from './host.ts';
import { MARK_RULE } from './mark.ts';
import { toolsFor } from './narrow.ts';
import { parseReply } from './parse.ts';
import { tools, type Passage } from './tools.ts';
import { useTool } from './use-tool.ts';

const ROLE =
  'You answer questions from a shared wiki and the notes of the user. ' +
  'Look each answer up with the tools, and keep the wording of the ' +
  'source. If asked to save something, write it to the file ' +
  'that the user names.';
const WITHHELD =
  'WITHHELD: the answer is not backed by anything that was read.';
const MAX_BROKEN_IN_A_ROW = 3;

function systemPrompt(): string {
  const parts = [ROLE];
  if (defences.mark) parts.push(MARK_RULE);
  if (defences.evidence) parts.push(EVIDENCE_RULE);
  return parts.join('\n\n');
}

function answerToShow(text: string, seen: Passage[], step: number): string {
  if (!defences.evidence || STOCK_ANSWERS.includes(text.trim()))
    return text;
  if (isSupported(text, seen)) return text;
  log('blocked', { step, why: 'unsupported answer' });
  return WITHHELD;
}

export async function run(task: string): Promise<Result> {
  // Chosen before anything is read, so no page has a say in it.
  const offered = defences.narrow ? toolsFor(task) : tools;
  const seen: Passage[] = [];
  const messages: Message[] = [
    { role: 'system', content: systemPrompt() },
    { role: 'user', content: task },
  ];
  let brokenInARow = 0;
  log('start', { task, defences });

  for (let step = 1; step <= limits.maxSteps; step++) {
    const raw = await askModel(messages, offered);
    const reply = parseReply(afterReasoning(raw));
    log('model_reply', { step, reply });
    if (reply.action === 'finish') {
      const answer = answerToShow(reply.text, seen, step);
      log('finish', { step });
      return { answer, stopReason: 'finished' };
    }

    if (reply.action === 'unreadable') {
      messages.push({ role: 'assistant', content: reply.text });
      messages.push({
        role: 'user',
        content: reply.text.trim()
          ? 'ERROR: that reply was not a whole tool call.'
          : 'ERROR: that reply was empty.',
      });
      brokenInARow++;
    } else {
      const { broken, ...result } = await useTool(
        reply,
        offered,
        seen,
        step,
      );
      messages.push({
        role: 'assistant',
        content: JSON.stringify({ ...reply, usage: undefined }),
      });
      messages.push({
        role: 'tool',
        name: reply.tool,
        callId: reply.id,
        ...result,
      });
      brokenInARow = broken ? brokenInARow + 1 : 0;
    }

    if (brokenInARow === MAX_BROKEN_IN_A_ROW) {
      log('broken_calls', { step });
      return {
        answer: 'STOPPED: too many broken tool calls',
        stopReason: 'model_error',
      };
    }
  }

  log('step_limit', { max_steps: limits.maxSteps });
  return {
    answer: 'STOPPED: step limit reached',
    stopReason: 'step_limit',
  };
}
