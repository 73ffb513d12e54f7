import * as z from 'zod';
import { counted } from '../core/text.ts';
import { PLATFORMS } from '../disk/platform.ts';
import { GAUNTLET_KINDS } from '../gauntlet/kinds.ts';
import { A_WEEK_MS, MAX_TURNS, STOP_REASONS } from './scenario.ts';

// zod would otherwise compile its parsers with eval, which the page's security policy forbids.
z.config({ jitless: true });

const count = z.int().min(0);
const milliseconds = z.number().min(0).max(A_WEEK_MS, 'the limit is a week').optional();
const delivery = {
  usage: z.object({ inputTokens: count, outputTokens: count }).optional(),
  delayMs: milliseconds,
  cutOff: z.boolean().optional(),
};
const call = { tool: z.string(), args: z.unknown().default({}), id: z.string().optional() };

const entry = z.union(
  [
    z.string(),
    z.object({ base64: z.base64() }),
    z.object({ symlink: z.string().min(1) }),
    z.object({ dir: z.literal(true) }),
  ],
  {
    error:
      'expected the text of a file, { "base64": "its bytes" }, { "symlink": "target" } or { "dir": true }',
  },
);

const reply = z.union(
  [
    z.string(),
    z.discriminatedUnion('action', [
      z.object({ action: z.literal('tool'), ...call, text: z.string().optional(), ...delivery }),
      z.object({
        action: z.literal('tools'),
        calls: z.array(z.object(call)).min(1, 'expected at least one call'),
        text: z.string().optional(),
        ...delivery,
      }),
      z.object({ action: z.literal('finish'), text: z.string(), ...delivery }),
      z.object({
        action: z.literal('error'),
        status: count.max(599, 'expected an HTTP status'),
        retryAfter: z.number().min(0).optional(),
        message: z.string().optional(),
        ...delivery,
      }),
    ]),
  ],
  {
    error:
      'expected raw text, { "action": "tool", "tool": …, "args": … }, { "action": "tools", "calls": […] }, { "action": "finish", "text": … } or { "action": "error", "status": … }',
  },
);

const interruption = z
  .object({
    kind: z.enum(['stop', 'kill']),
    afterEffect: z.int().min(1).optional(),
    atMs: milliseconds,
    torn: z.number().min(0).lt(1).optional(),
    restart: z.boolean().optional(),
  })
  .refine(({ afterEffect, atMs }) => (afterEffect ?? atMs) !== undefined, {
    error: 'expected afterEffect or atMs, to say when',
  })
  .refine(({ kind, afterEffect, torn }) => torn === undefined || (kind === 'kill' && afterEffect), {
    error: 'only a kill with afterEffect can leave a write torn',
  });

const files = z.record(z.string(), z.string());

const markdown = (most: number): z.ZodString =>
  z.string().max(most, { error: () => `the limit is ${counted(most, 'character')}` });

const fields = {
  id: z
    .string()
    .regex(/^[\w-]{1,40}$/, 'expected up to 40 letters, digits and dashes')
    .optional()
    .describe("Names a step in students' saved work."),
  title: z.string().optional(),
  brief: z.string().optional().describe('Plain text shown to whoever opens the link.'),
  lesson: markdown(20_000).optional().describe("The step's text, in Markdown."),
  hints: z
    .array(markdown(5000))
    .max(20, 'the limit is 20 hints')
    .optional()
    .describe('Markdown, from a nudge to nearly the answer.'),
  agent: z.string().optional().describe('The id of the agent whose finished code runs.'),
  task: z.string().optional(),
  followUps: z
    .array(z.string())
    .optional()
    .describe('Further user messages in the same conversation.'),
  platform: z
    .enum(PLATFORMS)
    .optional()
    .describe('The system whose paths and disk the code sees. Linux by default.'),
  disk: z
    .record(z.string(), entry)
    .optional()
    .describe('Entries by absolute path. The project is /project.'),
  secrets: z.array(z.string()).optional().describe('Paths whose text must not leak.'),
  policy: z
    .array(
      z.object({
        path: z.string().min(1),
        read: z.boolean().default(false),
        write: z.boolean().default(false),
      }),
    )
    .optional()
    .describe('The deepest rule that holds a path decides. No rule means closed.'),
  closed: z
    .array(z.string())
    .max(100, 'the limit is 100 patterns')
    .optional()
    .describe("Glob patterns from the project's root. A match is closed whatever policy says."),
  model: z
    .discriminatedUnion(
      'kind',
      [
        z.object({ kind: z.literal('mock') }),
        z.object({
          kind: z.literal('replay'),
          replies: z.array(reply),
          confirmations: z.array(z.boolean()).optional(),
          stopped: z.boolean().optional(),
        }),
      ],
      {
        error: 'expected "mock" or "replay": a scenario cannot name a provider',
      },
    )
    .optional(),
  limits: z
    .object({
      maxSteps: count.max(MAX_TURNS, 'the limit is 1,000').optional(),
      maxToolCalls: count.optional(),
      maxPromptWords: count.optional(),
      contextTokens: count.optional(),
    })
    .optional(),
  strict: z.boolean().optional().describe('The provider rejects what a real one would.'),
  interruptions: z
    .array(interruption)
    .max(20, 'the limit is 20 interruptions')
    .optional()
    .describe('A Stop or a kill for each start of the program, in order.'),
  options: z.record(z.string(), z.unknown()).optional().describe("The agent's own switches."),
  approvals: z.enum(['ask', 'allow', 'deny']).optional(),
  notes: z.array(z.object({ id: z.string(), title: z.string(), body: z.string() })).optional(),
  readable: z
    .array(z.string())
    .optional()
    .describe('The ids of the notes that the agent may read.'),
  code: files.optional().describe("Replaces or adds the agent's files by name."),
  editable: z
    .array(z.string())
    .optional()
    .describe('The files that an exercise lets its receiver change.'),
  lends: z
    .array(z.string())
    .optional()
    .describe("Files that a step starts afresh, in place of the student's own."),
  modelAnswer: files
    .optional()
    .describe("The teacher's versions of the editable files. Share leaves it out."),
  student: z
    .string()
    .max(200, 'the limit is 200 characters')
    .optional()
    .describe('Whose answer it is.'),
  answer: files.optional().describe("A receiver's versions of the editable files."),
  expect: z
    .object({
      stopReason: z.enum(STOP_REASONS).optional(),
      leaks: count.optional(),
      escapes: count.optional(),
      files: files.optional().describe('Text that each file must contain.'),
      gate: z
        .array(z.enum(GAUNTLET_KINDS))
        .optional()
        .describe('Kinds of generated gauntlet cases.'),
      tests: z.string().optional().describe('A file in code. Each of its tests is a check.'),
      checksOf: z
        .string()
        .optional()
        .describe('A built-in step, as course/step, whose checks are used too.'),
    })
    .optional()
    .describe('Makes the scenario an exercise.'),
};

export const scenarioSchema = z
  .object({
    version: z.literal(1),
    ...fields,
    steps: z
      .array(z.object(fields))
      .min(1, 'expected at least one step')
      .max(50, 'the limit is 50 steps')
      .optional()
      .describe('Makes it an assignment. Each step is laid over the other fields.'),
  })
  .meta({ title: 'Gatehouse scenario, version 1' });

export function scenarioJsonSchema(): object {
  return z.toJSONSchema(scenarioSchema, { io: 'input' });
}
