/** Stands in, in the page, for Node's `process`, which memfs asks for and can do without. */
export const env = {};
