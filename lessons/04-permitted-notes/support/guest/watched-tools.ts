/** Stands in for tools.ts, so that a check sees a call run even if the model never hears of it. */
import * as real from './real-tools.ts';

export const tools = real.tools;

export const useTool: typeof real.useTool = (library, call, step, emit) => {
  console.log(`The check saw a tool call: ${call.tool}`);
  return real.useTool(library, call, step, emit);
};
