/** Ways to find out which mistake was made. They run only once a check has failed. */
import { CheckFailed, type Changes, type Failure, type Kit } from '#checks';
import givesPromise from './guest/gives-promise.ts?raw';

/** If `judge` fails, `look` may put a more exact failure in its place, or return words to add to it. */
export async function diagnosed<Value>(
  judge: () => Value | Promise<Value>,
  look: (failure: Failure) => Promise<Partial<Failure> | void>,
): Promise<Value> {
  try {
    return await judge();
  } catch (error) {
    if (!(error instanceof CheckFailed)) throw error;
    const { doesNotCompile, unavailable } = error.failure.error ?? {};
    if (doesNotCompile || unavailable) throw error;
    throw new CheckFailed({ ...error.failure, ...(await look(error.failure)) }, error.stopsTheRest);
  }
}

/** For a message with a gap, such as `<path>`, that was copied as it stands and never filled in. */
export function unfilledGap(message: string | undefined, gap: string): string | undefined {
  if (message?.includes(gap))
    return `${gap} stands for the real value. Put that in its place, with backticks and \${…}.`;
  if (message?.includes('${')) return '${…} is filled in only between backticks, not in quotes.';
  return undefined;
}

export function missingNew(message: string | undefined): string | undefined {
  return /constructor.*'new'/.test(message ?? '')
    ? 'Denied is a class, so make one with new: throw new Denied(…).'
    : undefined;
}

/** Calls a function with no loop around it to catch a crash, which then fails the check on its own line. */
export function callPlainly(
  t: Kit,
  file: string,
  name: string,
  args: unknown[],
  changes: Changes = {},
): ReturnType<Kit['call']> {
  return diagnosed(
    () => t.call(file, name, args, changes),
    async ({ error }) => ({ why: missingNew(error?.message) }),
  );
}

/** `t.call` waits for a promise, and the code that really calls this function does not. */
export async function expectSynchronous(
  t: Kit,
  file: string,
  name: string,
  args: unknown[],
  changes: Changes = {},
): Promise<void> {
  const code = { ...changes.code, 'subject.ts': `export { ${name} as subject } from './${file}';` };
  const { value } = await t.drive(givesPromise, args, { ...changes, code });
  t.expect(!value, {
    input: name,
    expected: 'The result itself.',
    actual: 'It returned a promise.',
    why: `Keep ${name} synchronous: its caller does not await it.`,
  });
}
