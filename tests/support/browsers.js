import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const onPath = (...names) =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
    )
    .find(existsSync);

function fromSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path))
    throw new Error(`${name} is set to ${path}, but there is no such file.`);
  return path;
}

const canUseApt = () => process.getuid?.() === 0 && onPath('apt-get');

function shell(command) {
  spawnSync(command, {
    stdio: 'inherit',
    shell: true,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

const aptInstall = (name) =>
  shell(`apt-get update -qq && apt-get install -y -qq ${name} > /dev/null`);

export function findChrome() {
  const elsewhere = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ];
  return (
    fromSetting('CHROME_PATH') ||
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome') ||
    elsewhere.find(existsSync)
  );
}

/** The same engine with no window around it. A short test takes half as long in it. */
export const findHeadlessShell = () =>
  fromSetting('CHROME_PATH') || onPath('chromium-headless-shell', 'chrome-headless-shell');

export function ensureChrome() {
  if (!findChrome()) {
    console.log(
      `No Chrome or Chromium is in CHROME_PATH or on PATH. Installing ${canUseApt() ? "Debian's" : "Playwright's"} Chromium.`,
    );
    if (canUseApt()) aptInstall('chromium');
    else shell('npx playwright install chromium');
  }
  if (!findHeadlessShell() && canUseApt()) aptInstall('chromium-headless-shell');
  const path = findHeadlessShell() ?? findChrome();
  if (!path)
    throw new Error(
      'The browser tests need Chrome or Chromium, and none could be installed. Set CHROME_PATH.',
    );
  return path;
}

export function findFirefox() {
  return (
    fromSetting('FIREFOX_PATH') ||
    onPath('firefox-esr', 'firefox') ||
    ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(existsSync)
  );
}

/** CI must have it. Elsewhere its one test is skipped, and that is said aloud. */
export function ensureFirefox() {
  if (!findFirefox() && canUseApt()) {
    console.log("No Firefox is in FIREFOX_PATH or on PATH. Installing Debian's firefox-esr.");
    aptInstall('firefox-esr');
  }
  if (findFirefox()) return;
  if (process.env.CI)
    throw new Error('CI needs Firefox, and it could not be installed. Set FIREFOX_PATH.');
  console.warn(
    'WARNING: no Firefox was found, so the Firefox test is SKIPPED. Install it, or set FIREFOX_PATH.',
  );
}

/** Keeps the browser itself off the network. `classroom.test` is plain HTTP that is not localhost. */
export const CHROME_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP classroom.test 127.0.0.1',
];
