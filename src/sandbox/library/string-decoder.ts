import { unavailable } from './core.ts';

/** Text from pieces of bytes, where a character may be split between two. */
export class StringDecoder {
  readonly #decoder: TextDecoder | undefined;

  constructor(readonly encoding: BufferEncoding = 'utf8') {
    if (/^utf-?8$/i.test(encoding)) this.#decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    else if (!/^(latin1|binary|ascii|hex)$/i.test(encoding))
      unavailable(`Decoding ${encoding} piece by piece`, 'utf8, latin1, ascii, hex');
  }

  write(bytes: Uint8Array | string): string {
    if (typeof bytes === 'string') return bytes;
    return (
      this.#decoder?.decode(bytes, { stream: true }) ?? Buffer.from(bytes).toString(this.encoding)
    );
  }

  end(bytes: Uint8Array | string = ''): string {
    return this.write(bytes) + (this.#decoder?.decode() ?? '');
  }
}
