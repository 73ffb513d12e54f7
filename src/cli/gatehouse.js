#!/usr/bin/env node
// JavaScript, because the package ships no compiler.
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { siteServer } from './serve.js';

const USAGE = `Usage: gatehouse [--port N] [--host ADDRESS]
       gatehouse gauntlet [OPTIONS] -- COMMAND [ARGS…]

Serves Gatehouse from this computer. It needs no internet.

  --port N        the port (default 4173; 0 picks a free one)
  --host ADDRESS  the address to listen on (default 127.0.0.1; 0.0.0.0 lets a class connect)
  --help          show this

The second form tries a path check in any language. See: gatehouse gauntlet --help`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message, status = 1) {
  console.error(`gatehouse: ${message}`);
  process.exit(status);
}

/** @returns {{ port: string, host: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '4173' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

/**
 * @param {string} host
 * @returns {string[]} The addresses at which a server on this host is reached.
 */
function addressesOf(host) {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  return Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family }) => family === 'IPv4').map(({ address }) => address),
  );
}

if (process.argv[2] === 'gauntlet') {
  const bundle = new URL('../../dist/gauntlet.mjs', import.meta.url);
  if (!existsSync(bundle)) fail('the command is not built. In a checkout, run: npm run build', 2);
  const { main } = await import(bundle.href);
  process.exit(await main(process.argv.slice(3)));
}

const { port, host, help } = readOptions();
const site = fileURLToPath(new URL('../../dist', import.meta.url));
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535)
  fail(`--port takes a number from 0 to 65535, not "${port}".`);
if (host === '') fail('--host needs an address.');
if (!existsSync(`${site}/index.html`))
  fail('the site is not built. In a checkout, run: npm run build');

const server = siteServer(site);
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === 'EADDRINUSE')
    fail(`port ${port} is already in use. Choose another with --port.`);
  if (error.code === 'EACCES')
    fail(`you may not use port ${port}. Choose one above 1023 with --port.`);
  fail(`cannot listen on ${host}: it is not an address of this computer (${error.code}).`);
});
server.listen(Number(port), host, () => {
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  for (const address of addressesOf(host))
    console.log(`Gatehouse is at http://${address}:${bound.port}/`);
  console.log('Press Ctrl+C to stop.');
});
