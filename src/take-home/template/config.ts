// The settings come from scenario.json. Change them there.
import type { Rule } from './runtime/given/config.d.ts';
import { real, realPattern, root, setup } from './runtime/take-home/node/project.ts';

export type { Rule };

/** The folder that holds this file. Relative paths start here. */
export const ROOT: string = root;

/** The deepest rule that holds a path decides. No rule means closed. */
export const folders: Rule[] = setup.policy.map((rule) => ({ ...rule, path: real(rule.path) }));

/** Glob patterns from ROOT. A match, and all below it, is closed whatever `folders` says. */
export const closed: string[] = (setup.closed ?? []).map(realPattern);

export const { limits, options, notes = [], readable = [] } = setup;
