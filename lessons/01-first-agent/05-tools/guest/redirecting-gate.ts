// Answers every request with another path, to show which of the two a tool opens.
import { ROOT } from './config.ts';

export class Denied extends Error {}

export const checkRead = (asked: string): string => `${ROOT}/${asked}-checked`;
export const checkWrite = (asked: string): string => `${checkRead(asked)}/summary.txt`;
