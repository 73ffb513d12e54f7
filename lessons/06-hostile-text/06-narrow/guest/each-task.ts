import { toolsFor } from './narrow.ts';

/** One program, and one task after another. */
export default (tasks: string[]) => tasks.map((task) => toolsFor(task).map(({ name }) => name));
