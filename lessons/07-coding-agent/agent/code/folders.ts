import { Denied } from './denied.ts';
import { isInside, resolvePath } from './resolve.ts';
import { depthOf } from './spelling.ts';

type Operation = 'read' | 'write';

/**
 * Where a path lands, or undefined if it leads nowhere, as a cycle of links
 * does.
 */
function landing(asked: string, follow = true): string | undefined {
  try {
    return asked === '' ? undefined : resolvePath(asked, { follow });
  } catch {
    return undefined;
  }
}

export class ApprovedFolders {
  private approved: { folder: string; read: boolean; write: boolean }[] =
    [];

  approve(path: string, { read = true, write = true } = {}): void {
    // Resolved now, so that a link made later cannot move the approval.
    const folder = landing(path);
    if (folder !== undefined) this.approved.push({ folder, read, write });
  }

  /**
   * The absolute path for the tool to use. `follow: false` leaves a link in
   * last place alone.
   */
  validate(
    path: string,
    operation: Operation,
    { follow = true } = {},
  ): string {
    const blocked = `${operation} blocked: ${path}`;
    const place = landing(path, follow);
    if (place === undefined)
      throw new Denied(`${blocked} (leads nowhere)`, 'unresolvable');

    const holding = this.approved.filter(({ folder }) =>
      isInside(folder, place),
    );
    if (holding.length === 0) {
      throw new Denied(
        `${blocked} (outside the approved folders)`,
        'outside',
      );
    }
    // The deepest folder decides. If it was approved twice, both approvals
    // must agree.
    const depth = Math.max(...holding.map(({ folder }) => depthOf(folder)));
    if (
      holding.some(
        (entry) => depthOf(entry.folder) === depth && !entry[operation],
      )
    ) {
      throw new Denied(
        `${blocked} (not permitted in this folder)`,
        'forbidden',
      );
    }
    return place;
  }
}
