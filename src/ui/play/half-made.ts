/** Scenarios that the forms can hold, though they cannot be run yet. */
import type { core } from 'zod';
import { InputError } from '../../core/errors.ts';
import { parseJson } from '../../core/json-text.ts';
import type { DiskImage } from '../../disk/entries.ts';
import { checkedDisk } from '../../scenario/disk-image.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { scenarioSchema } from '../../scenario/schema.ts';

/** The field has the right type, and only its value is wrong. */
function isAboutValue(issue: core.$ZodIssue): boolean {
  if (issue.code === 'invalid_union') return issue.errors.some((form) => form.every(isAboutValue));
  if (issue.code === 'invalid_type') return issue.expected === 'int';
  return ['too_big', 'too_small', 'invalid_format', 'custom'].includes(issue.code);
}

/** A saved draft just as it was typed, mistakes included. Throws if the forms could not show it. */
export function readDraft(text: string): Scenario {
  const json = parseJson(text);
  const { data, error } = scenarioSchema.safeParse(json);
  if (error && !error.issues.every(isAboutValue)) throw new InputError('It is not a scenario.');
  return data ?? (json as Scenario);
}

function tidied(disk: DiskImage): DiskImage | null {
  try {
    return checkedDisk(disk);
  } catch {
    return null;
  }
}

/** The disk without the entries that could not exist, such as one whose path is half typed. */
export function possibleDisk(disk: DiskImage): DiskImage {
  const isPossible = ([path, entry]: [string, DiskImage[string]]): boolean =>
    scenarioSchema.shape.disk.safeParse({ [path]: entry }).success && !!tidied({ [path]: entry });
  const whole = tidied(disk);
  if (whole && scenarioSchema.shape.disk.safeParse(disk).success) return whole;
  const rest = Object.fromEntries(Object.entries(disk).filter(isPossible));
  return tidied(rest) ?? rest;
}
