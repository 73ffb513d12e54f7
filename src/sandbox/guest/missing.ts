/** Things that the sandbox lacks fail when used, not when imported, so that pasted files load. */
import { halt } from './bridge.ts';
import { guard, need } from './library.ts';

// Looked up by the module loader and by `await`, not by the learner.
const PROBES = new Set(['then', 'toJSON']);

/** Ends the run. A throw could be caught, and would then pass for a refusal. */
export function unavailable(name: string, available?: string): never {
  const others = available ? ` Available: ${available}.` : '';
  return halt(`${name} is not available in this sandbox.${others}`, true);
}

/** Stands in for any function, class or object, and ends the run when it is called. */
export function missing(name: string, available?: string): unknown {
  const refuse = (): never => unavailable(name, available);
  return new Proxy(function () {}, {
    apply: refuse,
    construct: refuse,
    get: (target, key) => {
      if (key === '__esModule') return true;
      if (key === Symbol.toPrimitive || key === 'toJSON') return refuse;
      if (key === 'prototype') return target.prototype as unknown;
      if (typeof key === 'symbol' || PROBES.has(key)) return undefined;
      return missing(
        ['default', 'call', 'apply'].includes(key) ? name : `${name}.${key}`,
        available,
      );
    },
  });
}

/** A built-in module: importable in every style. Any other member is the library's, or a stand-in. */
export function builtIn<Members extends object>(name: string, members: Members): Members {
  // The trap is the prototype, so that a member which is there costs no more than any property.
  const fallback = new Proxy(Object.getPrototypeOf(members) as object, {
    get: (target, key) => {
      if (key in target || typeof key === 'symbol' || PROBES.has(key))
        return Reflect.get(target, key) as unknown;
      return guard(need('rare').memberOf(name, key, members), '');
    },
  });
  Object.defineProperties(members, { __esModule: { value: true }, default: { value: members } });
  return Object.setPrototypeOf(members, fallback) as Members;
}
