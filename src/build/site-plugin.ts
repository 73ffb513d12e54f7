import type { Plugin } from 'vite';
import { scenarioJsonSchema } from '../scenario/schema.ts';

const POLICY = [
  "default-src 'self'",
  // WebAssembly may be compiled. JavaScript may not be, and none is inline.
  "script-src 'self' 'wasm-unsafe-eval'",
  // The engine's worker starts from a blob, so that this policy covers it.
  "worker-src 'self' blob:",
  // CodeMirror writes its own style element.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // A model's address is whatever the user types.
  "connect-src 'self' https: http:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const SCHEMA_FILE = 'scenario.schema.json';
const schema = (): string => `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`;

/** Gives the built site its Content-Security-Policy, and publishes the scenario's JSON Schema. */
export function sitePlugin(): Plugin {
  return {
    name: 'gatehouse:site',
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
        injectTo: 'head-prepend',
      },
    ],
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: SCHEMA_FILE, source: schema() });
    },
  };
}
