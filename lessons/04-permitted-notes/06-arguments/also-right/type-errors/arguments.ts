export function textArgument(args: unknown, name: string): string {
  let sent = args;
  try {
    if (typeof args === 'string') sent = args.length > 0 ? JSON.parse(args) : {};
  } catch {
    throw new SyntaxError('invalid arguments: not valid JSON');
  }
  const [[key, value] = [], ...extra] = Object.entries(sent ?? {});
  if (key !== name || extra.length > 0 || typeof value !== 'string' || value === '')
    throw new TypeError(`invalid arguments: expected { ${name}: string }`);
  return value;
}
