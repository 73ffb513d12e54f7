import { folders } from './config.ts';
import { ApprovedFolders } from './folders.ts';

export { Denied } from './denied.ts';

// Every tool comes through here, so there is one list of folders for all of
// them.
const approved = new ApprovedFolders();
for (const { path, read, write } of folders)
  approved.approve(path, { read, write });

export function checkRead(asked: string): string {
  return approved.validate(asked, 'read');
}

/**
 * `follow: false` is for tools that act on a link itself, such as delete.
 */
export function checkWrite(asked: string, { follow = true } = {}): string {
  return approved.validate(asked, 'write', { follow });
}
