/** A browser gives one error for a server that is down, for CORS, and for a permission withheld. */
import type { Connection } from './connection.ts';
import { PROVIDERS } from './providers.ts';

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;
const LOCAL = /^(10\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|^\[f[cde]|\.local$/;
const ALLOW =
  'Allow local network access in the site settings, beside the address bar. Only a page on HTTPS can be given it.';

/** Undefined when the host needs no such permission, or the browser has none. */
async function localNetworkPermission(host: string): Promise<PermissionState | undefined> {
  if (!LOOPBACK.test(host) && !LOCAL.test(host)) return;
  const stateOf = async (name: string): Promise<PermissionState> =>
    (await navigator.permissions.query({ name: name as PermissionName })).state;
  // Chrome had one permission for both, before it split them.
  return stateOf(LOOPBACK.test(host) ? 'loopback-network' : 'local-network')
    .catch(() => stateOf('local-network-access'))
    .catch(() => undefined);
}

/** `cause` is the runtime's own account, which tells something only under Node. */
export async function explainUnreachable(
  { address, provider }: Connection,
  cause: string,
): Promise<string> {
  const { start, allowPage } = PROVIDERS[provider];
  const sentences = (...all: unknown[]): string => all.filter(Boolean).join(' ');
  if (typeof location === 'undefined')
    return sentences(`${address} could not be reached${cause && ` (${cause})`}.`, start);
  const permission = await localNetworkPermission(new URL(address).hostname);
  if (permission === 'denied')
    return `${address} could not be reached: the browser denies this site the local network permission. ${ALLOW}`;
  const mayNeedIt = permission === 'prompt' && !LOOPBACK.test(location.hostname);
  return sentences(
    `${address} could not be reached.`,
    mayNeedIt && `This site does not have the browser's local network permission yet. ${ALLOW}`,
    'The server may be down, or may not allow requests from this page (CORS).',
    start,
    allowPage,
  );
}
