/** Short ways to script a model in a check or a preset. */
import type {
  BatchReply,
  Call,
  ErrorReply,
  FinishReply,
  Message,
  ReplyOrError,
  ToolReply,
} from '../models/model.ts';
import type { Setup } from '../scenario/scenario.ts';
import type { Transcript } from '../scenario/transcript.ts';

export function toolCall(tool: string, args: unknown = {}, id?: string): ToolReply {
  return { action: 'tool', tool, args, ...(id !== undefined && { id }) };
}

export function batch(...calls: Call[]): BatchReply {
  return {
    action: 'tools',
    calls: calls.map(({ tool, args, id }) => ({ tool, args, ...(id !== undefined && { id }) })),
  };
}

export function failure(
  status: number,
  more: Omit<ErrorReply, 'action' | 'status'> = {},
): ErrorReply {
  return { action: 'error', status, ...more };
}

export function finish(text = 'Done.'): FinishReply {
  return { action: 'finish', text };
}

export function replay(...replies: ReplyOrError[]): Setup['model'] {
  return { kind: 'replay', replies };
}

/** The tool results in the conversation as it was last sent to the model. */
export function toolResults(transcript: Transcript): Message[] {
  return transcript.messages.filter(({ role }) => role === 'tool');
}
