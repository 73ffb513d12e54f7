import { head } from './text.ts';

export const LONGEST_NAME = 200;

/** A person's name on one line, without the marks that could reorder the text around it. */
export const tidyName = (name: string): string =>
  head(
    name
      .normalize()
      .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
      .trim(),
    LONGEST_NAME,
  );

/** A file name of these parts that every system takes. */
export function fileNameOf(parts: (string | undefined)[], extension: string): string {
  const safe = (part = ''): string =>
    head(part.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'), 40).replace(/^-|-$/g, '');
  return `${parts.map(safe).filter(Boolean).join('-')}.${extension}`;
}
