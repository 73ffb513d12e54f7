import { closest } from 'fastest-levenshtein';
import * as z from 'zod';
import { cut } from '../core/text.ts';

export function fieldName(path: readonly PropertyKey[]): string {
  const parts = path.map((key) => {
    if (typeof key === 'number') return `[${key}]`;
    return /^[\w$]+$/.test(String(key))
      ? `.${String(key)}`
      : `[${JSON.stringify(cut(String(key), 120))}]`;
  });
  return parts.join('').replace(/^\./, '');
}

/** A warning for each field that the schema would drop without a word. */
export function* unknownFields(
  schema: z.core.$ZodType,
  value: unknown,
  path: PropertyKey[] = [],
): Generator<string> {
  if (typeof value !== 'object' || value === null) return;
  if (schema instanceof z.ZodOptional) yield* unknownFields(schema.unwrap(), value, path);
  else if (schema instanceof z.ZodUnion) {
    const fitting = schema.options.find((option) => z.safeParse(option, value).success);
    if (fitting) yield* unknownFields(fitting, value, path);
  } else if (schema instanceof z.ZodArray && Array.isArray(value)) {
    for (const [index, item] of value.entries())
      yield* unknownFields(schema.element, item, [...path, index]);
  } else if (schema instanceof z.ZodRecord) {
    for (const [key, item] of Object.entries(value))
      yield* unknownFields(schema.valueType, item, [...path, key]);
  } else if (schema instanceof z.ZodObject) {
    const shape = schema.shape as Record<string, z.ZodType>;
    for (const [key, item] of Object.entries(value)) {
      if (Object.hasOwn(shape, key)) yield* unknownFields(shape[key]!, item, [...path, key]);
      else if (key !== '$schema') {
        const nearest = closest(key.slice(0, 60), Object.keys(shape));
        yield `Unknown field ${fieldName([...path, key])} was ignored. The nearest known field is ${nearest}.`;
      }
    }
  }
}
