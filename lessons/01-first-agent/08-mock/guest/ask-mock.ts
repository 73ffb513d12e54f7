import { mockModel } from './mock.ts';

export default async function askMock(calls: { messages: []; tools: [] }[]): Promise<unknown[]> {
  const replies = [];
  for (const { messages, tools } of calls) replies.push(await mockModel(messages, tools));
  return replies;
}
