import { Denied } from './gate.ts';
import { findTool } from './narrow.ts';
import { tools } from './tools.ts';

/** Offers the real tools of these names. The harness would catch a typo; here it fails on its line. */
export default ({ name, names }: { name: string; names: string[] }) => {
  try {
    const tool = findTool(
      name,
      tools.filter((each) => names.includes(each.name)),
    );
    return { found: tool?.name };
  } catch (error) {
    const isFault = error instanceof Error && error.constructor !== Error;
    if (isFault && !(error instanceof Denied)) throw error;
    return { threw: String(error) };
  }
};
