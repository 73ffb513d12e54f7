import type { HostCalls } from '../../protocol.ts';

/** What JSON cannot carry. */
export type Packed =
  { date: number | null } | { bigint: string } | { number: string } | { plain?: unknown };

const LOCALE = 'en-US';
const MOST_KEPT = 100;

type Maker = new (
  locales: unknown,
  options?: object,
) => Record<string, (...args: unknown[]) => unknown>;

function unpack(value: Packed): unknown {
  if ('date' in value) return new Date(value.date ?? NaN);
  if ('bigint' in value) return BigInt(value.bigint);
  return 'number' in value ? Number(value.number) : value.plain;
}

/** The host's own Intl. With no locale it uses American English, whatever the browser's is. */
export function intlCalls(): HostCalls {
  const made = new Map<string, InstanceType<Maker>>();
  return {
    'library.intl'(
      kind: string,
      locales: unknown,
      options: object | null,
      method: string,
      args: Packed[],
    ): unknown {
      // The names come from the guest, so they must not reach `constructor` and the like.
      if (
        !/^(Collator|\w+Format|PluralRules|Segmenter|DisplayNames)$/.test(kind) ||
        !/^(compare|format\w*|select\w*|segment|of|resolvedOptions)$/.test(method)
      )
        throw new TypeError(`Intl.${kind} has no ${method}`);
      const key = JSON.stringify([kind, locales, options]);
      if (made.size >= MOST_KEPT) made.clear();
      if (!made.has(key))
        made.set(
          key,
          new (Reflect.get(Intl, kind) as Maker)(locales ?? LOCALE, options ?? undefined),
        );
      const result = made.get(key)![method]!(...args.map(unpack));
      if (method !== 'segment') return result;
      // Each would otherwise carry the whole input.
      return [...(result as Intl.Segments)].map(({ input, ...segment }) => segment);
    },
    'library.localized'(
      value: Packed,
      method: string,
      locales: unknown,
      options: object | null,
    ): unknown {
      if (!/^toLocale\w+$/.test(method)) throw new TypeError(`There is no ${method}`);
      return (unpack(value) as InstanceType<Maker>)[method]!(
        locales ?? LOCALE,
        options ?? undefined,
      );
    },
  };
}
