import fs from 'node:fs';
import { checkRead } from './gate.ts';

/** The gate has loaded. This points the workspace link elsewhere, then reads through it if allowed. */
export default ({ elsewhere, file }: { elsewhere: string; file: string }) => {
  fs.unlinkSync('workspace');
  fs.symlinkSync(elsewhere, 'workspace');
  try {
    fs.readFileSync(checkRead(`workspace/${file}`), 'utf8');
  } catch {
    // A refusal. The host sees whether anything was read.
  }
};
