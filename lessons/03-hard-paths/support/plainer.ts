import { CheckFailed } from '#checks';

/**
 * When `judge` fails, `plainer` gets the chance to fail in its place. Code that gets a plain case
 * wrong too has not made the mistake that the hard case's advice is about.
 */
export async function unlessPlainer<Result>(
  judge: () => Promise<Result>,
  plainer: () => Promise<unknown>,
): Promise<Result> {
  try {
    return await judge();
  } catch (error) {
    if (error instanceof CheckFailed && !error.failure.error) await plainer();
    throw error;
  }
}
