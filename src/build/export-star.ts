/** Stands in, in the page, for tslib. memfs takes one helper from it, and would bring all the rest. */
export function __exportStar(module: object, exports: object): void {
  for (const [name, value] of Object.entries(module)) {
    if (name !== 'default' && !(name in exports)) Reflect.set(exports, name, value);
  }
}
