import { unlink } from 'node:fs/promises';
import { approve } from './ask.ts';
import { checkChange } from './protect.ts';
import { asksBeforeDelete } from './settings.ts';

export async function deleteFile(asked: string): Promise<string> {
  const place = checkChange(asked, { follow: false });
  await (asksBeforeDelete() && approve(`Delete ${place}?`));
  return unlink(place).then(() => `Deleted ${asked}.`);
}
