import { chromium } from '@playwright/test';
import { CHROME_ARGS, findChrome, findHeadlessShell } from './browsers.js';

export const launchOptions = {
  executablePath: findHeadlessShell() ?? findChrome(),
  args: CHROME_ARGS,
};

/** The whole browser, as people have it, for the benchmark. */
export const launchChrome = () =>
  chromium.launch({ ...launchOptions, executablePath: findChrome() });
