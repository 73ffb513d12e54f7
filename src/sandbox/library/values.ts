/** Comparing and copying values, by Node's rules. */
import { need } from './core.ts';

type Bag = Record<PropertyKey, unknown>;
type Same = (a: unknown, b: unknown) => boolean;

const isObject = (value: unknown): value is Bag => typeof value === 'object' && value !== null;
const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);
const BOXED = ['Number', 'String', 'Boolean', 'BigInt', 'Symbol', 'Date'];

function bytesIn(value: ArrayBufferView | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(value)
    ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
    : new Uint8Array(value);
}

/** Whether each item of one has its own match in the other, in any order. */
function pairUp(a: unknown[], b: unknown[], same: Same): boolean {
  const left = [...b];
  return (
    a.length === b.length &&
    a.every((item) => {
      const at = left.findIndex((other) => same(item, other));
      return at >= 0 && left.splice(at, 1);
    })
  );
}

/** What an object holds beside its enumerable properties. Both are of one kind. */
function sameContents(a: Bag, b: Bag, same: Same): boolean {
  if (Array.isArray(a)) return a.length === b.length;
  if (BOXED.includes(tagOf(a))) return Object.is(a.valueOf(), b.valueOf());
  if (a instanceof RegExp) return String(a) === String(b) && a.lastIndex === b.lastIndex;
  if (a instanceof Error)
    return a.name === b.name && a.message === b.message && same(a.cause, b.cause);
  if (a instanceof Set || a instanceof Map)
    return pairUp([...a], [...(b as unknown as Set<unknown>)], same);
  if (ArrayBuffer.isView(a) || a instanceof ArrayBuffer) {
    const [left, right] = [bytesIn(a), bytesIn(b as unknown as ArrayBuffer)];
    return left.length === right.length && left.every((byte, index) => byte === right[index]);
  }
  return typeof a.href !== 'string' || a.href === b.href;
}

export function deepEqual(first: unknown, second: unknown, strict: boolean): boolean {
  const underWay: [Bag, Bag][] = [];
  const keysOf = (value: Bag): PropertyKey[] =>
    ArrayBuffer.isView(value)
      ? []
      : (strict ? Reflect.ownKeys(value) : Object.keys(value)).filter((key) =>
          Object.prototype.propertyIsEnumerable.call(value, key),
        );

  const same: Same = (a, b) => {
    if (Object.is(a, b)) return true;
    if (!isObject(a) || !isObject(b)) return !strict && !isObject(a) && !isObject(b) && a == b;
    if (tagOf(a) !== tagOf(b) || (strict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)))
      return false;
    if (underWay.some((pair) => pair[0] === a && pair[1] === b)) return true;
    underWay.push([a, b]);
    const [keys, others] = [keysOf(a), new Set(keysOf(b))];
    const result =
      sameContents(a, b, same) &&
      keys.length === others.size &&
      keys.every((key) => others.has(key) && same(a[key], b[key]));
    underWay.pop();
    return result;
  };
  return same(first, second);
}

/** A copy of what the value holds beside its properties, or null for a kind whose properties are copied. */
function copyWhole(value: Bag): unknown {
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (BOXED.includes(tagOf(value))) return Object(value.valueOf());
  if (ArrayBuffer.isView(value)) {
    const Kind = Reflect.get(globalThis, tagOf(value)) as new (buffer: ArrayBufferLike) => unknown;
    return new Kind(new Uint8Array(bytesIn(value)).buffer);
  }
  if (!(value instanceof Error)) return null;
  const Kind =
    [TypeError, RangeError, SyntaxError, ReferenceError].find(({ name }) => name === value.name) ??
    Error;
  const copy = new Kind(
    value.message,
    'cause' in value ? { cause: structuredClone(value.cause) } : {},
  );
  return Object.defineProperty(copy, 'stack', { value: value.stack });
}

function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (/^(function|symbol)$/.test(typeof value) || /^(Promise|Weak)/.test(tagOf(value)))
    throw new (need('events').DOMException)(
      `${String(value)} could not be cloned.`,
      'DataCloneError',
    );
  if (!isObject(value)) return value;
  if (copies.has(value)) return copies.get(value);
  const whole = copyWhole(value);
  const copy =
    whole ??
    (Array.isArray(value)
      ? new Array(value.length)
      : value instanceof Map
        ? new Map()
        : value instanceof Set
          ? new Set()
          : {});
  copies.set(value, copy);
  if (value instanceof Map && copy instanceof Map) {
    for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
  } else if (value instanceof Set && copy instanceof Set) {
    for (const item of value) copy.add(clone(item, copies));
  } else if (!whole) {
    for (const [key, item] of Object.entries(value)) {
      const plain = { enumerable: true, writable: true, configurable: true };
      Object.defineProperty(copy, key, { ...plain, value: clone(item, copies) });
    }
  }
  return copy;
}

export function structuredClone(value: unknown): unknown {
  return clone(value, new Map());
}
