/** Makes objects that two parties share proof against either of them. */

type Getter = (this: unknown) => unknown;

const { defineProperty, freeze, getOwnPropertyDescriptor, getPrototypeOf } = Object;
const { ownKeys } = Reflect;

const seen = new WeakSet<object>();
/** The getters that stand in for plain values. */
const standIns = new WeakSet<Getter>();

const isObject = (value: unknown): value is object => Object(value) === value;

/** Its own work changes it. */
const hasState = (value: object): boolean => value instanceof RegExp || ArrayBuffer.isView(value);

/**
 * A frozen property would throw at an assignment, and would also forbid `this.name = …` in every
 * subclass. So it becomes an accessor, which ignores its owner and serves all who inherit it.
 */
function pinned(owner: object, key: PropertyKey, value: unknown): PropertyDescriptor {
  const get = (): unknown => value;
  standIns.add(get);
  return {
    get,
    set(this: object, value: unknown): void {
      if (this !== owner)
        defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    },
  };
}

/** What the getter gives may not exist yet, so it is passed to `onValue` when it is asked for. */
function guarded(
  owner: object,
  { get, set }: PropertyDescriptor,
  onValue: (value: unknown) => unknown,
): PropertyDescriptor {
  return {
    get(this: unknown): unknown {
      const value: unknown = get?.call(this);
      return this === owner ? onValue(value) : value;
    },
    set(this: unknown, value: unknown): void {
      if (this !== owner) set?.call(this, value);
    },
  };
}

/** A prototype's getter may work only on an instance. */
function valueOn(owner: object, { get }: PropertyDescriptor): unknown {
  try {
    return get?.call(owner);
  } catch {
    return undefined;
  }
}

/** Fixes the properties that an object has now. Assigning to one does nothing. */
export function pin(owner: object, onValue: (value: unknown) => unknown = (value) => value): void {
  for (const key of ownKeys(owner)) {
    const own = getOwnPropertyDescriptor(owner, key)!;
    if ('value' in own) onValue(own.value);
    if (own.configurable) {
      const accessor = 'value' in own ? own : guarded(owner, own, onValue);
      const fixed = own.writable ? pinned(owner, key, own.value) : accessor;
      fixed.configurable = false;
      defineProperty(owner, key, fixed);
    } else if (own.set) {
      // It cannot be guarded, so what it would change is hardened now.
      onValue(valueOn(owner, own));
    }
  }
}

/** Never hardens this. */
export function exempt(value: object): void {
  seen.add(value);
}

/** Pins and freezes a value, and all that can be reached from it. */
export function harden<Value>(value: Value): Value {
  if (!isObject(value) || seen.has(value)) return value;
  seen.add(value);
  // First, so that a prototype is pinned before a proxy of it is frozen.
  harden(getPrototypeOf(value));
  if (hasState(value)) return value;
  pin(value, harden);
  return freeze(value);
}

/** A property as it was before it was pinned. `util.inspect` finds a class's name this way. */
export function unpinnedDescriptor(owner: object, key: PropertyKey): unknown {
  const own = getOwnPropertyDescriptor(owner, key);
  if (!own?.get || !standIns.has(own.get)) return own;
  return { value: own.get(), writable: true, enumerable: own.enumerable, configurable: false };
}
