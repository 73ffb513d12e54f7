/** A gate that is another program, on a real disk. */
import { cut } from '../../core/text.ts';
import type { GateRequest, Sketch } from '../../gauntlet/cases.ts';
import type { Description, Gate, GateAnswer } from '../../gauntlet/gate.ts';
import type { Ground } from '../../gauntlet/ground.ts';
import { readSupports } from '../../gauntlet/supports.ts';
import { whyUnsafe } from './containment.ts';
import type { Conversation } from './conversation.ts';
import { dropsDots, rejectIfItIgnoresRoot } from './habits.ts';
import { layoutOf, replay, replayTold } from './mirror.ts';
import { obstacleOn, obstacleTo } from './obstacles.ts';
import { questionFor } from './protocol.ts';
import type { Yard } from './yard.ts';

export class CommandGate implements Gate {
  #ground?: Ground;
  #laidFor?: Ground;
  readonly #obstacles = new WeakMap<Ground, string | undefined>();
  #dropsDots = false;
  /** The disk is looked over after every request. Few checks change it, so they start without that cost. */
  #isWatched = false;
  #missedAChange = false;

  constructor(
    private readonly conversation: Conversation,
    private readonly yard: Yard,
  ) {}

  async describe(): Promise<Description> {
    const description = await this.conversation.start();
    this.#isWatched = description.tools;
    if (description.tools && readSupports(description.supports).relativePaths) {
      await rejectIfItIgnoresRoot(this, this.yard.places);
      this.#dropsDots = await dropsDots(this, this.yard.places);
    }
    return description;
  }

  cannotTry(ground: Ground, sketch: Sketch): string | undefined {
    const { places, traits } = this.yard;
    const obstacle =
      whyUnsafe(places.request(sketch.path), places, this.#dropsDots) ??
      obstacleTo(ground, sketch, traits);
    if (obstacle) return obstacle;
    if (!this.#obstacles.has(ground))
      this.#obstacles.set(ground, obstacleOn(ground, traits) ?? this.#whyNotHeld(ground));
    return this.#obstacles.get(ground);
  }

  async load(ground: Ground): Promise<null> {
    if (!this.conversation.isRunning) {
      this.#leaveGround();
      await this.conversation.start();
    }
    this.#lay((this.#ground = ground));
    return null;
  }

  async ask(request: GateRequest): Promise<GateAnswer> {
    const ground = this.#ground!;
    const { disk, places } = this.yard;
    const question = questionFor(ground.world, request, places);
    const answer = await this.conversation.ask(question, async () => {
      disk.takeBack();
      await this.load(ground);
    });
    const said = 'error' in answer ? answer.error.message : 'text' in answer ? answer.text : '';
    if (ground.tools && said) replayTold(ground, request, said);
    if (this.#isWatched) replay(ground, disk.takeBack(), places);
    if (ground.tools && request.op === 'write') replay(ground, this.yard.takeBackCopies(), places);

    if (answer.kind === 'path') return { kind: 'path', path: places.answer(answer.path) };
    if (answer.kind === 'done') return { kind: 'done', text: places.message(answer.text ?? '') };
    return { ...answer, error: { message: cut(places.message(answer.error.message), 500) } };
  }

  /** Does the work a second time, closely watched, if the check turns out to have changed the disk. */
  async surely<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = await work();
    this.#leaveGround();
    if (this.#isWatched || !this.#missedAChange) return result;
    this.#isWatched = true;
    return work();
  }

  #leaveGround(): void {
    const deeds = this.#laidFor ? this.yard.disk.takeBack() : [];
    this.#missedAChange ||= deeds.some(({ op }) => op !== 'read' && op !== 'list');
    this.#laidFor = undefined;
  }

  #lay(ground: Ground): void {
    if (this.#laidFor === ground) return;
    this.#leaveGround();
    this.yard.disk.lay(layoutOf(ground, this.yard.places));
    this.#laidFor = ground;
  }

  #whyNotHeld(ground: Ground): string | undefined {
    try {
      this.#lay(ground);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!/^(EEXIST|EINVAL|EILSEQ|ENAMETOOLONG|ENOENT)$/.test(code)) throw error;
      return 'this disk cannot hold one of its names';
    }
  }
}
