import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { DENIAL_CHECKS } from '../support/denials.ts';
import { earlier } from '../support/order.ts';

export default defineStep({ demo: SCENES.deny, checks: [...DENIAL_CHECKS, earlier()] });
