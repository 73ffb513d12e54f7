/** Modules that the plugins in `src/build` supply. */

type Loaders<Value> = Record<string, () => Promise<{ default: Value }>>;

declare module '*?bundle' {
  const script: string;
  export default script;
}

// Sucrase keeps the types of these apart from their code.
declare module 'sucrase/dist/parser' {
  export * from 'sucrase/dist/types/parser';
}
declare module 'sucrase/dist/parser/tokenizer' {
  export * from 'sucrase/dist/types/parser/tokenizer';
}
declare module 'sucrase/dist/parser/tokenizer/types' {
  export * from 'sucrase/dist/types/parser/tokenizer/types';
}

/** The package, where `events` alone would mean Node's own. */
declare module 'events/events.js' {
  export { EventEmitter as default } from 'node:events';
}

declare module 'virtual:courses' {
  export const catalog: import('./course/course.ts').ListedCourse[];
  export const loaders: Loaders<import('./course/course.ts').WrittenCourse>;
}

declare module 'virtual:agents' {
  export const definitions: Loaders<import('./scenario/agent.ts').AgentDefinition>;
  export const files: Loaders<import('./core/files.ts').Files>;
}

declare module 'virtual:checks' {
  const loaders: Loaders<import('./checks/step.ts').StepChecks>;
  export default loaders;
}

declare module 'virtual:panels' {
  const loaders: Loaders<import('svelte').Component<import('./ui/lesson/panel.ts').PanelProps>>;
  export default loaders;
}

declare module 'virtual:types' {
  const files: Record<string, string>;
  export default files;
}

declare module 'virtual:runtime' {
  const runtime: import('./build/runtime-files.ts').Runtime;
  export default runtime;
}

declare module 'cross-spawn' {
  export { spawn as default } from 'node:child_process';
}
