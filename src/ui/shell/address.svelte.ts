import { parseRoute } from './route.ts';

class Address {
  hash = $state(location.hash);
  readonly route = $derived(parseRoute(this.hash));

  constructor() {
    addEventListener('hashchange', () => (this.hash = location.hash));
  }

  /** What follows `name=` at the end of the route. */
  parameter(name: 'step' | 'row'): string | undefined {
    return new RegExp(`[?&]${name}=(\\w+)`).exec(this.hash)?.[1];
  }

  /** A flag may stand before the hash or at its end: `?embed#/play` or `#/play?embed`. */
  has(flag: 'embed' | 'tour'): boolean {
    return new RegExp(`[?&]${flag}(?![\\w-])`).test(location.search + this.hash);
  }
}

export const address = new Address();
