/** Makes the library's classes look like Node's from outside. */
import { missing } from './core.ts';

export const INSPECT = Symbol.for('nodejs.util.inspect.custom');

export type Inspect = (value: unknown, options: object) => string;

/** Minifying takes their names, which `console.log` shows. The web's classes also have a tag. */
export function asClasses(classes: Record<string, { prototype: object }>, tagged = true): void {
  for (const [value, kind] of Object.entries(classes)) {
    Object.defineProperty(kind, 'name', { value });
    if (tagged)
      Object.defineProperty(kind.prototype, Symbol.toStringTag, { value, configurable: true });
  }
}

/** Stand-ins for members that Node has. Left undefined, a call would throw an error that can be caught. */
export function lacks(label: string, owner: object, names: string): void {
  for (const name of names.split(' ')) {
    const value = missing(`${label}.${name}`);
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}
