/** What is done with file streams: reading lines, and joining one to another. */
import { builtIn, need, unavailable } from './core.ts';
import { FileStream, prematureClose, WriteStream } from './file-streams.ts';
import { StringDecoder } from './string-decoder.ts';

export { createReadStream, createWriteStream, ReadStream, WriteStream } from './file-streams.ts';
export { StringDecoder };

type Chunks = AsyncIterable<unknown>;

const { events } = need('events');

export class Interface extends events {
  closed = false;

  constructor(readonly input: FileStream & { pause(): void }) {
    super();
    const decoder = new StringDecoder();
    let [rest, afterReturn] = ['', false];
    input.on('error', (error) => this.emit('error', error));
    input.on('data', (chunk: Uint8Array | string) => {
      const text = decoder.write(chunk);
      const lines = (rest + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|[\r\n]/);
      [rest, afterReturn] = [lines.pop()!, text.endsWith('\r')];
      for (const line of lines) this.emit('line', line);
    });
    input.on('end', () => (rest && this.emit('line', rest), this.close()));
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.input.pause();
    this.emit('close');
  }

  async *[Symbol.asyncIterator](): AsyncGenerator {
    for await (const [line] of events.on(this, 'line', { close: ['close'] })) yield line;
  }
}

builtIn('readline', Interface.prototype);

export function createInterface(given: object): object {
  const input = given instanceof FileStream ? given : (given as { input?: unknown }).input;
  if (input instanceof FileStream) return new Interface(input as never);
  return unavailable('readline on anything but a file');
}

export async function finished(stream: FileStream): Promise<void> {
  if (!(stream instanceof FileStream)) unavailable('stream.finished on anything but a file');
  if (!stream.closed && (stream.destroyed || !stream.isComplete)) await stream.settled();
  if (stream.errored) throw stream.errored;
  if (!stream.isComplete) throw prematureClose();
}

async function drainInto(sink: WriteStream, chunks: Chunks): Promise<void> {
  for await (const chunk of chunks)
    await new Promise<void>((resolve, reject) =>
      sink.write(chunk, (error: unknown) => (error ? reject(error) : resolve())),
    );
  await finished(sink.end());
}

/** A source, any number of functions, and perhaps a file to write. */
export async function pipeline(source: unknown, ...stages: unknown[]): Promise<unknown> {
  const isKnown = (stage: unknown): boolean =>
    typeof stage === 'function' || stage instanceof WriteStream;
  if (!stages.every(isKnown)) unavailable('pipeline with anything but files and functions');
  const streams = [source, ...stages].filter((each) => each instanceof FileStream);
  // Their errors are thrown by the reading and the writing.
  for (const stream of streams) stream.on('error', () => {});
  const context = { signal: new AbortController().signal };
  try {
    let flow: unknown = typeof source === 'function' ? source(context) : source;
    for (const stage of stages)
      flow =
        stage instanceof WriteStream
          ? drainInto(stage, flow as Chunks)
          : (stage as (...args: unknown[]) => unknown)(flow, context);
    return await flow;
  } catch (error) {
    for (const stream of streams) stream.destroy(error);
    throw error;
  }
}
