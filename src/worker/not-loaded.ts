// Each browser words it differently, and none gives the error a type of its own.
const FAILED_IMPORT =
  /dynamically imported module|importing a module script|not a valid JavaScript MIME/i;

export const isFailedImport = (error: unknown): boolean =>
  error instanceof TypeError && FAILED_IMPORT.test(error.message);

/** What the user is told when a part of the sandbox did not arrive. */
export const NOT_LOADED =
  typeof WebAssembly === 'undefined'
    ? 'The sandbox needs WebAssembly, which is switched off in this browser.'
    : 'The sandbox could not be loaded. Check the connection, then try again.';
