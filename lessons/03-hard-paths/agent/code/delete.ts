import fs from 'node:fs';
import { approve } from './ask.ts';
import { Denied } from './gate.ts';
import { checkChange } from './protect.ts';
import { asksBeforeDelete } from './settings.ts';

export async function deleteFile(asked: string): Promise<string> {
  const place = checkChange(asked, { follow: false });
  if (asksBeforeDelete()) await approve(`Delete ${place}?`);

  // The disk may have changed during the wait, and the yes was for this
  // place only.
  if (checkChange(asked, { follow: false }) !== place) {
    throw new Denied(
      `${asked} changed while the person was being asked`,
      'forbidden',
    );
  }
  fs.unlinkSync(place);
  return `Deleted ${asked}.`;
}
