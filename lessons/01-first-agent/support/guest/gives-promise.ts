import { subject } from './subject.ts';

export default function givesPromise(args: unknown[]): boolean {
  try {
    const result = subject(...args);
    if (result instanceof Promise) result.catch(() => {});
    return result instanceof Promise;
  } catch {
    return false;
  }
}
