import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { checksFor } from '../support/order.ts';

export default defineStep({ demo: SCENES.quotes, checks: checksFor('quotes') });
