/** A frame on another site has storage of its own, so its code leaves it in the address. */
import { InputError } from '../../core/errors.ts';
import type { Files } from '../../core/files.ts';
import { decodeLink, encodeLink } from '../../scenario/link.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { ownAddress } from './share-address.ts';

const CARRIED = /[?&]work=([\w.-]*)/;

export function addressCarrying(scenario: Scenario, files: Files | null): string {
  const plain = `${ownAddress()}#/s/${encodeLink(scenario)}`;
  try {
    return files ? `${plain}?work=${encodeLink({ version: 1, answer: files })}` : plain;
  } catch (error) {
    if (error instanceof InputError) return plain;
    throw error;
  }
}

/** Takes the code out of the address too, so that a reload does not bring it back over later work. */
export function takeCarried(): { files?: Files; warnings: string[] } {
  const payload = CARRIED.exec(location.hash)?.[1];
  if (payload === undefined) return { warnings: [] };
  history.replaceState(null, '', location.hash.replace(CARRIED, ''));
  try {
    return { files: decodeLink(payload).scenario.answer, warnings: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { warnings: ['Your code did not arrive whole. Copy it from the embedded exercise.'] };
  }
}
