/** Stands in, in the page, for the library that Sucrase checks its options with. Ours never change. */
const describe = (): null => null;

export {
  describe as array,
  describe as iface,
  describe as lit,
  describe as opt,
  describe as union,
};
export const createCheckers = (): object => ({ Options: { strictCheck: describe } });
