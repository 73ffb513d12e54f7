import { defineStep, toolCall } from '#checks';
import { EDIT_CHECKS } from '../support/edit-checks.ts';
import { edit, scripted } from '../support/attempts.ts';

const FILE = 'workspace/shop.js';
const SHOP = `export const guest = { admin: false };
export const owner = { admin: false };
export const label = (price) => price;
`;

export default defineStep({
  demo: scripted(
    'Make the owner an admin, rename the visitor, and show prices in dollars.',
    { [FILE]: SHOP },
    [
      edit(FILE, 'admin: false', 'admin: true'),
      edit(FILE, 'const visitor', 'const customer'),
      edit(FILE, '=> price', '=> `$${price}`'),
      toolCall('read_file', { path: FILE }),
    ],
  ),
  checks: EDIT_CHECKS,
});
