/** `Date` and `performance`, on the same virtual clock as the timers. */
import { elapsed } from './event-loop.ts';
import { builtIn } from './missing.ts';

const RealDate = Date;

export const performance = builtIn('performance', { timeOrigin: 0, now: (): number => elapsed() });

const now = (): number => Math.floor(performance.timeOrigin + elapsed());

function VirtualDate(...args: unknown[]): unknown {
  if (!new.target) return String(new RealDate(now()));
  return Reflect.construct(RealDate, args.length > 0 ? args : [now()], new.target);
}

Object.defineProperties(VirtualDate, {
  ...Object.getOwnPropertyDescriptors(RealDate),
  now: { value: now, writable: true, configurable: true },
});
RealDate.prototype.constructor = VirtualDate;
Object.assign(globalThis, { Date: VirtualDate, performance });
