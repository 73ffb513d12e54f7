/** The library's parts, by name, and what each exports. A part exports its classes too, or fence.ts would miss them. */
export interface Parts {
  assert: typeof import('./assert.ts');
  buffer: typeof import('./buffer.ts');
  crypto: typeof import('./crypto.ts');
  events: typeof import('./events.ts');
  fence: typeof import('./fence.ts');
  files: typeof import('./files.ts');
  inspect: typeof import('./inspect.ts');
  intl: typeof import('./intl.ts');
  rare: typeof import('./rare.ts');
  streams: typeof import('./streams.ts');
  test: typeof import('./test.ts');
  url: typeof import('./url.ts');
  util: typeof import('./util.ts');
  values: typeof import('./values.ts');
  win32: typeof import('./win32.ts');
  zod: typeof import('./zod.ts');
}
