/** One start of the program under `runScenario`, with the Stop or the kill that is planned for it. */
import type { Ending } from '../../scenario/ending.ts';
import { Interrupter } from '../../scenario/interrupter.ts';
import type { Transcript } from '../../scenario/transcript.ts';
import { setup } from './project.ts';
import { journal, lifetime, recorder } from './record.ts';
import { askForRestart, earlier, takeUpRecord } from './restart.ts';
import { signalStop } from './stop.ts';
import { alarmAt } from './virtual-clock.ts';
import { NO_DESCRIPTORS, unwatched, watchFs } from './watch-fs.ts';

/** Call it just before the run. The function that it returns ends the process. */
export function beginTestStart(save: (ending: Ending) => Transcript): (ending: Ending) => never {
  recorder.stopwatch.isOn ||= !!setup.interruptions?.length;
  if (earlier) takeUpRecord(recorder, earlier.transcript);
  const plan = setup.interruptions?.[recorder.interruptions.length];
  const kill = (): never => end({ answer: '', stopReason: 'killed' });
  const interrupter =
    plan &&
    new Interrupter(plan, journal, (wasTorn) => {
      recorder.interrupted(plan.kind, wasTorn);
      if (plan.kind === 'kill') kill();
    });

  function end(ending: Ending): never {
    if (interrupter?.hasStruck) lifetime.abort();
    unwatched(() => {
      const transcript = save(ending);
      // A fault in the code must not be hidden by the next start.
      if (interrupter?.hasStruck && plan?.restart && !ending.error) askForRestart(transcript);
    });
    process.removeAllListeners('exit');
    process.exit();
  }

  watchFs(journal, (record, opensForWriting) => {
    if (opensForWriting && plan?.afterEffect && !recorder.notices.includes(NO_DESCRIPTORS))
      recorder.notices.push(NO_DESCRIPTORS);
    (interrupter?.watching({ record }).record ?? record)();
  });
  interrupter?.attach({
    schedule: { at: alarmAt, soon: setImmediate },
    signalStop: () => signalStop() || kill(),
  });
  return end;
}
