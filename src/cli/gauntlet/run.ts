/** The page's gauntlet, with a command as its gate. */
import { conduct, whyToStop, type Trier } from '../../gauntlet/conduct.ts';
import type { Gate } from '../../gauntlet/gate.ts';
import { planFor } from '../../gauntlet/gauntlet.ts';
import type { GauntletKind } from '../../gauntlet/kinds.ts';
import type { GauntletReport } from '../../gauntlet/report.ts';
import { shrinkFinding, tryKind } from '../../gauntlet/trial.ts';
import { CommandGate } from './command-gate.ts';
import type { Conversation } from './conversation.ts';
import type { Yard } from './yard.ts';

/** Cases that were left out for one reason. With no `count`, they were never generated. */
export interface Omission {
  reason: string;
  count?: number;
  kinds: GauntletKind[];
}

export interface Outcome {
  report: GauntletReport;
  notTried: Omission[];
  /** Crashes or hangs ended it before every kind had its turn. */
  isCutShort: boolean;
}

/** Each death or hang costs a fresh start, so only this many are sat through. */
const SILENCES = { inAllCases: 40, inEachShrinking: 2 };
const TOO_SILENT = `the command had ended or hung ${SILENCES.inAllCases} times`;

function omissionsOf({ kinds }: GauntletReport, skipped: Map<GauntletKind, string[]>): Omission[] {
  const omissions = new Map<string, Omission>();
  for (const { kind, notTried } of kinds) {
    const reasons = skipped.get(kind) ?? [];
    for (const reason of new Set(notTried ? [...reasons, notTried] : reasons)) {
      const { count = 0, kinds: before = [] } = omissions.get(reason) ?? {};
      const total = count + reasons.filter((each) => each === reason).length;
      omissions.set(reason, { reason, count: total || undefined, kinds: [...before, kind] });
    }
  }
  return [...omissions.values()];
}

export async function runOnCommand(
  conversation: Conversation,
  yard: Yard,
  seed: number,
  onProgress: (report: GauntletReport) => void,
): Promise<Outcome> {
  const gate = new CommandGate(conversation, yard);
  const skipped = new Map<GauntletKind, string[]>();
  const limited = (silences: number, reasons: string[] = []): Gate => ({
    describe: () => gate.describe(),
    load: (ground) => gate.load(ground),
    ask: (request) => gate.ask(request),
    cannotTry(ground, sketch) {
      const reason = conversation.silences < silences ? gate.cannotTry(ground, sketch) : TOO_SILENT;
      if (reason) reasons.push(reason);
      return reason;
    },
  });

  const plan = await planFor(gate, seed, yard.traits.platform);
  const trier: Trier = {
    tryKind: (kind, onFirst) =>
      gate.surely(() => {
        skipped.set(kind, []);
        return tryKind(limited(SILENCES.inAllCases, skipped.get(kind)), plan, kind, { onFirst });
      }),
    shrink: (finding) =>
      gate.surely(() =>
        shrinkFinding(limited(conversation.silences + SILENCES.inEachShrinking), plan, finding),
      ),
  };
  const report = await conduct(plan, [trier], onProgress);
  await conversation.finish();
  const notTried = omissionsOf(report, skipped);
  const isCutShort =
    !!whyToStop(report.kinds) || notTried.some(({ reason }) => reason === TOO_SILENT);
  return { report, notTried, isCutShort };
}
