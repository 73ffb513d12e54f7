const USES_TESTING = /['"](\.[./]*\/testing(\.[jt]s)?|node:test)['"]/;

/** It is a test file, or a helper to one. */
export const isOfTheTests = (name: string, source: string): boolean =>
  name.includes('.test.') || USES_TESTING.test(source);
