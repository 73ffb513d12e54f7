// `npm run bench`, or `npm run bench -- gauntlet memory` for some parts of it.
import os from 'node:os';
import { toMarkdown } from '../../src/core/tables.ts';
import { launchChrome } from '../support/chrome.ts';
import { serveSite } from '../support/site.ts';
import { afterTyping, bytes, coldStart } from './cold.ts';
import { command } from './command.ts';
import { gauntlet } from './gauntlet.ts';
import { marking } from './marking.ts';
import { largeRuns, scaling } from './scale.ts';
import { memory, warmChecks } from './warm.ts';

const PARTS = {
  coldStart,
  afterTyping,
  bytes,
  warmChecks,
  gauntlet,
  command,
  marking,
  scaling,
  largeRuns,
  memory,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(
    `There is no part named ${unknown}. The parts are ${Object.keys(PARTS).join(', ')}.`,
  );

const site = await serveSite();
const rows = [['What', 'Measured', 'Target', 'Met']];
let version;
for (const name of wanted) {
  console.error(`Measuring ${name}…`);
  const browser = await launchChrome();
  version = browser.version();
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  for (const [what, measured, target, met] of await PARTS[name]({ site, browser, page }))
    rows.push([what, measured, target, met ? 'yes' : 'no']);
  await browser.close();
}
await site.close();
console.log(
  `${toMarkdown(rows)}\nChromium ${version}, Node ${process.versions.node}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}.`,
);
