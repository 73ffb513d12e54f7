import { chromium } from '@playwright/test';
import { CHROME_ARGS, findChrome, findHeadlessShell } from './browsers.js';

export const launchOptions = {
  executablePath: findHeadlessShell() ?? findChrome(),
  args: CHROME_ARGS,
};

/** As people have it, for the benchmark and for what the headless shell does differently. */
export const wholeBrowser = { ...launchOptions, executablePath: findChrome() };

export const launchChrome = () => chromium.launch(wholeBrowser);
