import { checkWrite, Denied } from './gate.ts';
import { isInside } from './resolve.ts';
import { settingsPlace } from './settings.ts';

/**
 * `checkWrite`, plus one thing that no policy can allow: a change to the
 * agent's own settings.
 */
export function checkChange(asked: string, { follow = true } = {}): string {
  const place = checkWrite(asked, { follow });
  // This way round, it also catches every folder that holds the settings.
  if (isInside(place, settingsPlace()))
    throw new Denied(`write blocked: ${asked}`, 'forbidden');
  return place;
}
