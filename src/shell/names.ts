/** Programs of ours that a command cannot name: a first word with a space in it is never taken as one. */
export const START = 'start a program';
export const FIND_FOLDER = 'find a folder';
export const EXPAND = 'expand a pattern';

/** What stands in for one of the interpreter's builtins. */
export const replacing = (builtin: string): string => `builtin ${builtin}`;

export const isHidden = (name: string): boolean => name.includes(' ');

/** A variable that marks a command which would take what is left of a loop's or a script's input. */
export const SHARES_INPUT = 'BASH_SHARES_INPUT';
