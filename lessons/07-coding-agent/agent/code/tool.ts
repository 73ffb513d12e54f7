import { z } from 'zod';
import { parseArguments } from './arguments.ts';
import type { ToolSpec } from './host.ts';

export interface Tool extends ToolSpec {
  /**
   * Takes whatever the model sent. What it throws goes back to the model as
   * an error.
   */
  run(args: unknown): string | Promise<string>;
}

interface Definition<Args> {
  name: string;
  description: string;
  schema: z.ZodType<Args>;
  run(args: Args): string | Promise<string>;
}

/**
 * One schema both describes the arguments to the model and checks what it
 * sends.
 */
export function defineTool<Args>({
  name,
  description,
  schema,
  run,
}: Definition<Args>): Tool {
  const { $schema, ...parameters } = z.toJSONSchema(schema, {
    io: 'input',
  });
  return {
    name,
    description,
    parameters,
    run: (args) => run(parseArguments(schema, args)),
  };
}
