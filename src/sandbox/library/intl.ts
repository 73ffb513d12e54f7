/** Locale-aware comparing and formatting, which QuickJS lacks. The host's own does the work. */
import { builtIn, callHost } from './core.ts';
import type { Packed } from './host/intl.ts';
import { lacks } from './shapes.ts';

const METHODS = {
  Collator: 'compare',
  NumberFormat: 'format formatToParts formatRange formatRangeToParts',
  DateTimeFormat: 'format formatToParts formatRange formatRangeToParts',
  RelativeTimeFormat: 'format formatToParts',
  ListFormat: 'format formatToParts',
  PluralRules: 'select selectRange',
  DisplayNames: 'of',
  Segmenter: 'segment',
};

function pack(value: unknown): Packed {
  if (value instanceof Date) return { date: value.getTime() };
  if (typeof value === 'bigint') return { bigint: String(value) };
  if (typeof value === 'number') return { number: Object.is(value, -0) ? '-0' : String(value) };
  const isList = typeof value === 'object' && value !== null && Symbol.iterator in value;
  return { plain: isList ? [...(value as Iterable<unknown>)] : value };
}

/** A built-in's `toLocale…` method. */
export function localized(value: unknown, method: string, [locales, options]: unknown[]): string {
  return callHost('library.localized', pack(value), method, locales, options);
}

function segmentsOf(input: string, list: { segment: string; index: number }[]): object {
  const all = list.map(({ segment, index, ...rest }) => ({ segment, index, input, ...rest }));
  return {
    [Symbol.iterator]: () => all.values(),
    containing: (at = 0) =>
      all.find(({ index, segment }) => at >= index && at < index + segment.length),
  };
}

function classOf(kind: string, methods: string): unknown {
  function Made(locales?: unknown, options?: object): object {
    const call = (method: string, ...args: unknown[]): unknown => {
      const isNow = kind === 'DateTimeFormat' && args[0] === undefined;
      const result = callHost<never>(
        'library.intl',
        kind,
        locales,
        options,
        method,
        (isNow ? [new Date()] : args.slice(0, 2)).map(pack),
      );
      return method === 'segment' ? segmentsOf(String(args[0]), result) : result;
    };
    // Bad options fail here, as in Node.
    call('resolvedOptions');
    const members = `${methods} resolvedOptions`
      .split(' ')
      .map((method) => [method, { value: (...args: unknown[]) => call(method, ...args) }]);
    return Object.create(
      Made.prototype as object,
      Object.fromEntries(members) as PropertyDescriptorMap,
    ) as object;
  }
  lacks(`Intl.${kind}`, Made, 'supportedLocalesOf');
  return Object.defineProperty(Made, 'name', { value: kind });
}

export const Intl = builtIn(
  'Intl',
  Object.fromEntries(
    Object.entries(METHODS).map(([kind, methods]) => [kind, classOf(kind, methods)]),
  ),
);
