import { Disk } from './disk.ts';
import type { DiskImage } from './entries.ts';
import type { Platform } from './platform.ts';
import { WindowsDisk } from './windows-disk.ts';

export const diskFor = ({ disk, platform }: { disk: DiskImage; platform?: Platform }): Disk =>
  platform === 'windows' ? new WindowsDisk(disk) : new Disk(disk, platform);
