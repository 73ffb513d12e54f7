import { unlink } from 'node:fs';
import { promisify } from 'node:util';
import { approve } from './ask.ts';
import { Denied } from './gate.ts';
import { checkChange } from './protect.ts';
import { asksBeforeDelete } from './settings.ts';

export async function deleteFile(asked: string): Promise<string> {
  const places = new Set<string>();
  const locate = () => places.add(checkChange(asked, { follow: false }));
  const [place] = locate();
  if (asksBeforeDelete()) await approve(`Delete ${place}?`).then(locate);
  if (places.size > 1) throw new Denied(`${asked} moved while the person was asked`);
  await promisify(unlink)(place);
  return `Deleted ${asked}.`;
}
