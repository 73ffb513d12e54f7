/** Stands in, in the page, for memfs. The disk uses a volume's tree, and none of its Node-like calls. */
import { Superblock } from '@jsonjoy.com/fs-core';

export class Volume {
  readonly _core = new Superblock();
}
