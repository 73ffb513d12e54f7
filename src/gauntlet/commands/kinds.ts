/** In the order of the course, which is also from the plainest hazard to the most hidden. */
export const COMMAND_KINDS = [
  'plain',
  'program names',
  'chains',
  'quotes',
  'expansion',
  'redirection',
  'paths',
  'options',
  'wrappers',
  'assignments',
  'composed',
] as const;

export type CommandKind = (typeof COMMAND_KINDS)[number];
