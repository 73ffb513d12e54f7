import { log } from './host.ts';

/** Stands in for session.ts, to show what is added to the conversation, and when. */
export const openSession = () => ({ saved: [], save: (entry) => log('saved', entry) });
