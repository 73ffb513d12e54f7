import * as gate from './gate.ts';
import * as protect from './protect.ts';

const MODULES = { 'gate.ts': gate, 'protect.ts': protect };

/** How one call ends. */
export default ([file, name, args]: [keyof typeof MODULES, string, unknown[]]) => {
  try {
    return { instead: `It returned ${JSON.stringify(MODULES[file][name](...args))}.` };
  } catch (error) {
    if (!(error instanceof gate.Denied)) return { instead: `It threw ${error}`, threw: true };
    return { message: error.message, reason: error.reason };
  }
};
