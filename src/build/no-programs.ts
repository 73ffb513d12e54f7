function leftOut(): never {
  throw new Error('That code is left out of the site.');
}

export const constants = {};
export { leftOut as default, leftOut as gunzipSync, leftOut as gzipSync };
