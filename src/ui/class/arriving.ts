import type { Scenario } from '../../scenario/scenario.ts';

/** Answers that were opened on their own, and are on their way to the class. */
export const arriving: Scenario[] = [];
