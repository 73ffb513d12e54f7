import { Denied } from './denied.ts';
import { isInside, resolvePath } from './resolve.ts';

type Operation = 'read' | 'write';

export class ApprovedFolders {
  approve(path: string, { read = true, write = true } = {}): void {
    // Remember the folder, and what is allowed in it.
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
    return resolvePath(path, { follow });
  }
}
