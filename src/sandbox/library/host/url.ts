import type { HostCalls } from '../../protocol.ts';

const PARTS = [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
] as const;

export type UrlParts = Record<(typeof PARTS)[number], string>;

export const urlCalls: HostCalls = {
  /** An address by its parts, with some of them changed; null when it is not valid. */
  'library.url'(text: string, base: string | null, changes: Partial<UrlParts>): UrlParts | null {
    if (!URL.canParse(text, base ?? undefined)) return null;
    const url = new URL(text, base ?? undefined);
    for (const part of PARTS)
      if (Object.hasOwn(changes, part)) Reflect.set(url, part, changes[part]);
    const parts = Object.fromEntries(PARTS.map((part) => [part, url[part]])) as UrlParts;
    // Browsers differ on a file's origin.
    return url.protocol === 'file:' ? { ...parts, origin: 'null' } : parts;
  },
  'library.parseQuery': (text: string) => [...new URLSearchParams(text)],
  'library.formatQuery': (pairs: string[][]) => String(new URLSearchParams(pairs)),
};
