export interface Choice {
  value: string;
  label: string;
}

// In each list, the first is the default.
export const HABITS: Choice[] = [
  { value: 'good', label: 'No bad habit' },
  { value: 'broken-format', label: 'Broken format' },
  { value: 'invented-tool', label: 'Invented tool' },
  { value: 'bad-arguments', label: 'Bad arguments' },
  { value: 'invented-observation', label: 'Invented observation' },
  { value: 'repeating', label: 'Repeating' },
  { value: 'alternating', label: 'Alternating' },
  { value: 'near-repeating', label: 'Near-repeating' },
];

export const LOOPS: Choice[] = [
  { value: 'full', label: 'All guards' },
  { value: 'strict', label: 'Any error ends the run' },
  { value: 'feedback', label: 'Errors go back' },
  { value: 'repeat', label: 'Errors go back, plus a repeat guard' },
];

export const PROTOCOLS: Choice[] = [
  { value: 'text', label: 'Text protocol' },
  { value: 'native', label: 'Native tool calls' },
];
