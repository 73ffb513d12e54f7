import { z } from 'zod';
import { parseArguments } from './arguments.ts';
import { rejectHome } from './check-arguments.ts';
import type { ToolSpec } from './host.ts';

export interface Tool extends ToolSpec {
  /**
   * Takes whatever the model sent. What it throws goes back to the model as
   * an error.
   */
  run(args: unknown): string | Promise<string>;
}

/** The schema of a path. One that starts from `~` is refused. */
export const pathSchema = z.string().superRefine(rejectHome);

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
  // zod drops a field that it does not know. A misspelt one would then
  // get its default, and the model would never hear of it.
  const strict =
    schema instanceof z.ZodObject && !schema.def.catchall
      ? schema.strict()
      : schema;
  return {
    name,
    description,
    parameters,
    run: (args) => run(parseArguments(strict as z.ZodType<Args>, args)),
  };
}
