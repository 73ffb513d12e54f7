/** Matches one character as it is, or as JSON, a URL or HTML would write it. */
function spellings(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const hex = character.charCodeAt(0).toString(16);
  // Each round of JSON doubles the backslashes.
  return String.raw`(?:\\{0,7}(?:\x${hex}|u00${hex})|%${hex}|&#?\w{2,6};)`;
}

/** Takes the key out of every text in a value, however a server has escaped it. */
export function withoutKey<Value>(value: Value, key: string): Value {
  // Local servers take any short word as a key, and that word may be ordinary text.
  if (/^[\w-]{0,7}$/.test(key)) return value;
  const pattern = new RegExp([...key].map(spellings).join(''), 'gi');
  const clean = (each: unknown): unknown => {
    if (typeof each === 'string') return each.replace(pattern, '[key]');
    if (Array.isArray(each)) return each.map(clean);
    if (typeof each !== 'object' || !each) return each;
    return Object.fromEntries(Object.entries(each).map((entry) => entry.map(clean)));
  };
  return clean(value) as Value;
}
