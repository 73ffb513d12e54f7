/**
 * The worker's entry. It shares no code with the rest: WebKit runs an entry a second time when a
 * chunk imports it, and every job would then be done and answered twice.
 */
import wasmPath from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import type { ToWorker } from './jobs.ts';

// The worker's own address is a blob's, which no path can be relative to.
const wasmUrl = new URL(wasmPath, import.meta.url);
// Streaming needs the right content type, which not every static host sends.
const wasm = WebAssembly.compileStreaming(fetch(wasmUrl)).catch(async () =>
  WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer()),
);
const loop = import('./job-loop.ts');
loop.then(({ start }) => start(wasm), reportError);

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  loop.then(({ receive }) => receive(data), reportError);
};
