/** The language service has a worker of its own, so that it can never delay a check. */
import { expose } from 'comlink';
import type { Files } from '../core/files.ts';
import { Language } from './language.ts';

export type Query = 'problems' | 'suggestions' | 'describe';

const language = new Language();

function ask(query: Query, files: Files, file: string, position: number): unknown {
  language.update(files);
  return language[query](file, position);
}

export type AskLanguage = typeof ask;

expose(ask);
