import { cut } from '../../core/text.ts';
import type { FinishReply, Message, ToolReply } from '../model.ts';
import type { Connection } from './connection.ts';
import { contextAdvice } from './failures.ts';
import { hostedModel } from './hosted.ts';
import { ollamaContext } from './local-servers.ts';

export interface Trial {
  summary: string;
  warnings: string[];
}

const TOOL = {
  name: 'get_word',
  description: 'Gives the word to reply with.',
  parameters: { type: 'object', properties: {} },
};
const ROOM_FOR_AN_AGENT = 16_000;

async function contextWarnings(connection: Connection, signal: AbortSignal): Promise<string[]> {
  if (connection.provider !== 'ollama') return [];
  const size = await ollamaContext(connection, signal);
  if (size && size >= ROOM_FOR_AN_AGENT) return [];
  const given = size
    ? `gives this model ${size.toLocaleString('en')}`
    : 'may give this model only 4,096';
  return [
    `Ollama ${given} tokens of context. A run that needs more will end with an error. ${contextAdvice(connection)}`,
  ];
}

/**
 * Has the model call a tool, and sends the result back, as a run would: a server can take plain
 * text and still reject either of those. Throws a ModelError that says what to do.
 */
export async function tryConnection(connection: Connection, signal: AbortSignal): Promise<Trial> {
  const model = hostedModel(connection);
  const messages: Message[] = [];
  async function send(...added: Message[]): Promise<ToolReply | FinishReply> {
    messages.push(...added);
    return (await model({ messages, tools: [TOOL], signal })).reply as ToolReply | FinishReply;
  }

  const first = await send({
    role: 'user',
    content: `Call ${TOOL.name} once. Then reply with only the word that it gives.`,
  });
  let last = first;
  // A few turns, since one reply can hold the call twice.
  for (let turn = 0; last.action === 'tool' && turn < 3; turn++) {
    last = await send(
      { role: 'assistant', content: JSON.stringify(last) },
      { role: 'tool', content: 'ready', name: last.tool, callId: last.id },
    );
  }
  const warnings = await contextWarnings(connection, signal);
  if (last.action === 'tool') {
    const looped =
      'It kept calling the tool after it had the result, so its runs may never finish.';
    return { summary: 'Connected. The model called a tool.', warnings: [looped, ...warnings] };
  }
  const said = cut(last.text, 120);
  if (first.action === 'tool')
    return { summary: `Connected. The model called a tool, then said: ${said}`, warnings };
  const noCall =
    'It did not call the tool that it was asked to, and most of the agents need that. Choose a model that can call tools, and see that the server passes them on.';
  return { summary: `Connected. The model said: ${said}`, warnings: [noCall, ...warnings] };
}
