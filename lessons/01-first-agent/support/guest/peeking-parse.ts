// Stands in for parse.ts, and ends the run by saying what it was handed.
export function parseReply(raw: unknown): never {
  throw new Error(raw instanceof Promise ? 'parseReply got a promise' : 'parseReply got a reply');
}
