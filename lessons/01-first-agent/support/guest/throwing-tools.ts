// Stands in for tools.ts. The caller chooses each message, so only the class tells them apart.
import { Denied } from './gate.ts';

export const listFiles = (): string => '';

export function readNote(message: string): string {
  throw new Denied(message);
}

export function writeSummary(message: string): string {
  throw new Error(message);
}
