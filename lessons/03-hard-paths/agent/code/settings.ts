import fs from 'node:fs';
import { checkRead } from './gate.ts';
import { resolvePath } from './resolve.ts';
import { readText } from './text-file.ts';

/** Where the agent's own settings are, even if the file is missing. */
export function settingsPlace(): string {
  return resolvePath('workspace/agent.json', { follow: false });
}

/** True, unless the settings plainly say otherwise. */
export function asksBeforeDelete(): boolean {
  try {
    const place = settingsPlace();
    // A link is ignored: its target would be a second file to protect.
    if (!fs.lstatSync(place).isFile()) return true;
    return (
      JSON.parse(readText(checkRead(place), 'agent.json'))
        .askBeforeDelete !== false
    );
  } catch {
    return true;
  }
}
