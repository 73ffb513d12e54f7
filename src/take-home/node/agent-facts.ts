/** Whether replies carry token counts. The export rewrites this line for its agent. */
export const COUNTS_TOKENS: boolean = false;
