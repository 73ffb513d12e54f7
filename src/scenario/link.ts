import { toBase64url } from '@exodus/bytes/base64.js';
import { Buffer } from 'buffer';
import { deflateSync, Inflate } from 'fflate';
import { decodeText } from '../core/decode-text.ts';
import { InputError } from '../core/errors.ts';
import { laterVersion } from '../core/version.ts';
import { isSealBroken, sealed } from './link-seal.ts';
import type { Scenario } from './scenario.ts';
import {
  MAX_SCENARIO_BYTES,
  readScenarioText,
  TOO_LARGE,
  type OpenedScenario,
} from './validate.ts';

/** Chat programs start to cut links at about this length. */
export const LONG_LINK = 2000;

const CUT_SHORT =
  'This link is cut short: its end is missing. Ask for the whole link, or for the scenario as a file.';
const DAMAGED =
  'This link is damaged: part of it was changed on the way. Ask for it again, or for the scenario as a file.';
const UNEXPECTED_END = 0;
// Deflate expands at most 1,032 times, so one such piece cannot overshoot the limit by much.
const PIECE = 1024;

/** The part of a link that follows `#/s/`. */
export function encodeLink(scenario: Scenario): string {
  const json = new TextEncoder().encode(JSON.stringify(scenario));
  if (json.length > MAX_SCENARIO_BYTES) throw new InputError(TOO_LARGE);
  return `1.${sealed(toBase64url(deflateSync(json, { level: 9 })))}`;
}

/** Undoes what mail and chat programs do: escapes, line breaks, quote marks and trailing punctuation. */
function untangle(text: string): string {
  const unescape = (escaped: string): string =>
    escaped.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return unescape(unescape(text))
    .split(/[?&#]/)[0]!
    .replace(/[^\w.+/-]/g, '');
}

function inflate(bytes: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    size += piece.length;
    if (size > MAX_SCENARIO_BYTES) throw new InputError(TOO_LARGE);
    pieces.push(piece);
  });
  try {
    for (let start = 0; start < bytes.length; start += PIECE) {
      stream.push(bytes.subarray(start, start + PIECE), start + PIECE >= bytes.length);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      (error as { code?: number }).code === UNEXPECTED_END ? CUT_SHORT : DAMAGED,
    );
  }
  return Buffer.concat(pieces);
}

export function decodeLink(payload: string): OpenedScenario {
  const [, version, data = ''] = /^(\d*)(?:\.(.*))?$/.exec(untangle(payload)) ?? [];
  if (version && Number(version) > 1) throw laterVersion('link', version.slice(0, 9));
  if (version === undefined || (data && version !== '1')) throw new InputError(DAMAGED);
  const base64url = data.replaceAll('.', '').replaceAll('+', '-').replaceAll('/', '_');
  // Buffer takes a link that is cut anywhere.
  const bytes = Buffer.from(base64url, 'base64');
  if (bytes.length === 0) throw new InputError(CUT_SHORT);
  // A cut breaks the seal too, and inflating tells the two apart.
  const json = inflate(bytes);
  if (isSealBroken(base64url)) throw new InputError(DAMAGED);
  let text: string;
  try {
    text = decodeText(json);
    JSON.parse(text);
  } catch {
    throw new InputError(DAMAGED);
  }
  return readScenarioText(text);
}
