// Host code sometimes imports an agent's own file, whose ./host.ts exists only in the sandbox.
declare module '*/host.ts' {
  export type Reply = import('../given/host.d.ts').Reply;
  export type ToolCall = import('../given/host.d.ts').ToolCall;
}
