import { isArgs, type Turn } from './turn.ts';

const CALL = /^Action:(?<name>.*)$[^]*?^Action Input:(?<input>[^]*)/m;
const ANSWER = /^Final Answer:(?<answer>[^]*)/m;

const malformed = (why: string): Turn => ({ action: 'malformed', why });

export function parseReply(text: string): Turn {
  const call = CALL.exec(text)?.groups;
  if (!call) {
    const answer = ANSWER.exec(text)?.groups?.answer;
    if (answer === undefined) return malformed('No call and no answer');
    return { action: 'finish', text: answer.trim() };
  }
  const tool = call.name.trim();
  if (!tool) return malformed('The tool has no name');
  try {
    const args: unknown = JSON.parse(call.input.trim() || '{}');
    if (!isArgs(args)) throw new TypeError('Expected an object');
    return { action: 'tool', tool, args };
  } catch (error) {
    return malformed(`Bad input: ${(error as Error).message}`);
  }
}
