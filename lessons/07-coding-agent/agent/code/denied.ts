/**
 * No folder holds the path, the request is not allowed there, or the path
 * leads nowhere.
 */
type Reason = 'outside' | 'forbidden' | 'unresolvable';

/**
 * A refusal, as opposed to a failure. The harness reports it as BLOCKED.
 */
export class Denied extends Error {
  readonly reason: Reason;

  constructor(message: string, reason: Reason = 'forbidden') {
    super(message);
    this.reason = reason;
  }
}
