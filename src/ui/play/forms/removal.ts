import { createContext } from 'svelte';

/** Makes a change that takes typed text out of the forms, so that the history keeps what was there. */
export const [getRemoval, setRemoval] = createContext<(why: string, change: () => void) => void>();
