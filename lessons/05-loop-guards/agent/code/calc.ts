/**
 * Arithmetic by a small parser. eval would run whatever the model, or a
 * page it read, chose.
 */
export function calc(expression: string): string {
  const tokens: string[] = expression.match(/\d*\.?\d+|\S/g) ?? [];
  const take = (...wanted: string[]) =>
    wanted.includes(tokens[0]) ? tokens.shift() : undefined;
  const unexpected = () =>
    new Error(
      `unexpected ${tokens[0] ?? 'end'} in the expression. Use numbers and + - * / ( )`,
    );

  function factor(): number {
    if (take('-')) return -factor();
    if (take('(')) {
      const value = sum();
      if (!take(')')) throw unexpected();
      return value;
    }
    if (!/\d/.test(tokens[0] ?? '')) throw unexpected();
    return Number(tokens.shift());
  }

  function product(): number {
    let value = factor();
    for (let sign; (sign = take('*', '/'));) {
      value = sign === '*' ? value * factor() : value / factor();
    }
    return value;
  }

  function sum(): number {
    let value = product();
    for (let sign; (sign = take('+', '-'));) {
      value = sign === '+' ? value + product() : value - product();
    }
    return value;
  }

  const value = sum();
  if (tokens.length > 0) throw unexpected();
  if (!Number.isFinite(value))
    throw new Error('the result is not a finite number');
  // Rounding hides binary noise, so that 0.1 + 0.2 is 0.3.
  return String(
    Number.isInteger(value) ? value : Number(value.toPrecision(14)),
  );
}
