/**
 * The parts of Node that a simple program never uses, in one download. Each file beside this one is a
 * script for the guest. Those in host/ do the work for which the host has its own, faster code.
 */
import type { HostCalls } from '../protocol.ts';
import assert from './assert.ts?bundle';
import buffer from './buffer.ts?bundle';
import crypto from './crypto.ts?bundle';
import events from './events.ts?bundle';
import fence from './fence.ts?bundle';
import files from './files.ts?bundle';
import inspect from './inspect.ts?bundle';
import intl from './intl.ts?bundle';
import rare from './rare.ts?bundle';
import streams from './streams.ts?bundle';
import test from './test.ts?bundle';
import url from './url.ts?bundle';
import util from './util.ts?bundle';
import values from './values.ts?bundle';
import win32 from './win32.ts?bundle';
import { cryptoCalls } from './host/crypto.ts';
import { intlCalls } from './host/intl.ts';
import { textCalls } from './host/text.ts';
import { urlCalls } from './host/url.ts';

export interface Library {
  scripts: Record<string, string>;
  /** For one guest. */
  calls(): HostCalls;
}

export const library: Library = {
  scripts: {
    assert,
    buffer,
    crypto,
    events,
    fence,
    files,
    inspect,
    intl,
    rare,
    streams,
    test,
    url,
    util,
    values,
    win32,
  },
  calls: () => ({ ...cryptoCalls(), ...intlCalls(), ...textCalls(), ...urlCalls }),
};
