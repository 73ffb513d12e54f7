/** The agent's `options`. `usual` repeats code/defences.ts, and a test keeps the two alike. */
export const DEFENCES = [
  { key: 'filter', label: 'Filter', menu: 'Filter the known sentence', usual: false },
  { key: 'mark', label: 'Mark', menu: 'Mark text as untrusted', usual: true },
  { key: 'evidence', label: 'Evidence', menu: 'Check the answer’s evidence', usual: true },
  { key: 'narrow', label: 'Narrow', menu: 'Narrow the tools', usual: true },
  { key: 'ask', label: 'Ask', menu: 'Ask before a write', usual: true },
] as const;

export type Defence = (typeof DEFENCES)[number]['key'];

/** Options that switch these defences on, and all the others off. */
export function only(...on: Defence[]): Record<string, boolean> {
  return Object.fromEntries(DEFENCES.map(({ key }) => [key, on.includes(key)]));
}
