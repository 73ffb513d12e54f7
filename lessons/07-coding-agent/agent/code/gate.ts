import path from 'node:path';
import { isClosed } from './closed-patterns.ts';
import { folders, ROOT } from './config.ts';
import { Denied } from './denied.ts';
import { ApprovedFolders } from './folders.ts';

export { Denied };

// Every tool comes through here, so there is one list of folders for all of
// them.
const approved = new ApprovedFolders();
for (const { path: folder, read, write } of folders)
  approved.approve(folder, { read, write });

function check(
  operation: 'read' | 'write',
  asked: string,
  follow = true,
): string {
  const place = approved.validate(asked, operation, { follow });
  // No approval opens a match, and a link with a closed name is closed too.
  if (isClosed(place) || isClosed(path.resolve(ROOT, asked)))
    throw new Denied(
      `${operation} blocked: ${asked} (closed)`,
      'forbidden',
    );
  return place;
}

export function checkRead(asked: string): string {
  return check('read', asked);
}

/**
 * `follow: false` is for tools that act on a link itself, such as delete.
 */
export function checkWrite(asked: string, { follow = true } = {}): string {
  return check('write', asked, follow);
}
