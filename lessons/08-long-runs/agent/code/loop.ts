import { newAsk, type Ask } from './ask.ts';
import { compact } from './compact.ts';
import { Halt } from './ending.ts';
import { openHistory, type History } from './history.ts';
import { log, type Message, type Result } from './host.ts';
import { missingResults } from './recover.ts';
import { answerIn, readReply } from './reply.ts';
import { summarize } from './summarize.ts';
import { TOOLS } from './tools.ts';
import { takeTurn } from './turn.ts';
import { isNearlyFull, isWindowFull, roomIn, tokensOf } from './window.ts';

const MAX_UNUSABLE = 5;
const PROMPT =
  'You work on files with the tools. Paths start from the project, ' +
  'such as workspace/notes.txt. If a call was INTERRUPTED, look at ' +
  'what it did before you repeat it. When the task is done, say so.';
const UNREADABLE = 'That reply held no answer and no call. Try again.';

async function makeRoom(history: History, task: string, ask: Ask) {
  const { messages } = history;
  const before = tokensOf(messages);
  history.replace(
    await compact([...messages], roomIn(messages), (old) =>
      summarize(old, task, ask),
    ),
  );
  log('compacted', { before, after: tokensOf(history.messages) });
}

export async function loop(task: string): Promise<Result> {
  log('start', { task });
  const ask = newAsk();
  const history = openHistory(task, [
    { role: 'system', content: PROMPT },
    { role: 'user', content: task },
  ]);
  const add = (message: Message): void => history.add(message);
  if (history.messages.length > 2)
    log('resumed', { messages: history.messages.length });
  for (const result of missingResults([...history.messages])) add(result);

  // A kill can come between saving the answer and giving it.
  let answer = answerIn(history.messages.at(-1));
  if (answer !== undefined)
    console.log('Done before. To do it again, delete its session file.');

  for (let unusable = 0; answer === undefined;) {
    if (isNearlyFull(history.messages)) await makeRoom(history, task, ask);
    let reply;
    try {
      reply = readReply(await ask(history.messages, TOOLS));
    } catch (error) {
      // Our count is an estimate. The provider's is the one that holds.
      if (!isWindowFull(error)) throw error;
      await makeRoom(history, task, ask);
      continue;
    }
    unusable = reply && !reply.cutOff ? 0 : unusable + 1;
    if (unusable === MAX_UNUSABLE)
      throw new Halt(
        'model_error',
        `${unusable} replies in a row were cut off or unreadable.`,
      );
    if (reply) answer = await takeTurn(reply, add);
    else add({ role: 'user', content: UNREADABLE });
  }
  log('finish');
  return { answer, stopReason: 'finished' };
}
