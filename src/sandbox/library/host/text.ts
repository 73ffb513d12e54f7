import { toBase64url } from '@exodus/bytes/base64.js';
// The package by its path, so that tests under Node use the same one as the page.
import { Buffer } from 'buffer/index.js';
import { lossyText } from '../../../disk/contents.ts';
import { LimitError } from '../../../disk/errors.ts';
import type { HostCalls } from '../../protocol.ts';

const encoder = new TextEncoder();

export function textCalls(): HostCalls {
  /** Those that are part-way through a stream. */
  const decoders = new Map<number, TextDecoder>();
  return {
    'library.toBytes'(text: string, encoding: string): Uint8Array {
      if (encoding === 'utf8') return encoder.encode(text);
      // Node stops at the first pair that is not hex. The package takes half a pair.
      if (encoding === 'hex') text = /^(?:[\da-f]{2})*/i.exec(text)![0];
      return Buffer.from(text, encoding === 'base64url' ? 'base64' : encoding);
    },
    'library.toText'(bytes: Uint8Array, encoding: string): string {
      if (encoding === 'utf8') return lossyText(bytes);
      if (encoding !== 'base64url') return Buffer.from(bytes).toString(encoding);
      return toBase64url(bytes);
    },
    'library.encodingNamed': (label: string): string => new TextDecoder(label).encoding,
    'library.decode'(
      bytes: Uint8Array,
      id: number,
      label: string,
      options: TextDecoderOptions,
      stream: boolean,
    ): string {
      const decoder = decoders.get(id) ?? new TextDecoder(label, options);
      decoders.delete(id);
      const text = decoder.decode(bytes, { stream });
      if (stream) decoders.set(id, decoder);
      if (decoders.size > 1000)
        throw new LimitError('The code decodes more than 1,000 streams at once.');
      return text;
    },
    'library.atob': (text: string): string => atob(text),
    'library.btoa': (text: string): string => btoa(text),
  };
}
