/** Every stored format has a version, and one from a later release is refused, not misread. */
import { InputError } from './errors.ts';

export function laterVersion(what: string, version: number | string): InputError {
  return new InputError(
    `This ${what} is version ${version}, from a later Gatehouse. This one reads version 1: reload to update, or open it where it was made.`,
  );
}

export function requireVersion(json: unknown, what: string): void {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new InputError(`A ${what} is a JSON object, such as { "version": 1 }.`);
  }
  const { version } = json as { version?: unknown };
  if (typeof version === 'number' && version > 1) throw laterVersion(what, version);
  if (version !== 1) throw new InputError(`version: a ${what} needs "version": 1, as a number.`);
}
