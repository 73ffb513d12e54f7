/** `runShell`, the same in the page and in an exported project. It loads with the first command. */
import { LimitError } from '../disk/errors.ts';
import { Meter } from '../sandbox/meter.ts';
import type { Wait } from '../sandbox/protocol.ts';
import { intercepted, type ShellWorld } from '../shell/shell-disk.ts';
import { runCommand, type ShellResult } from '../shell/shell.ts';
import type { Recorder } from './recorder.ts';
import { MAX_TURNS } from './scenario.ts';
import { KILLED, type CommandRun } from './transcript.ts';

export async function runShell(
  world: ShellWorld,
  recorder: Recorder,
  command: string,
  { signal, pause }: Wait,
  /** Tells the page's watchdog that the worker is alive. */
  beat: () => void = () => {},
): Promise<Omit<ShellResult, 'unsupported'>> {
  const { commands, journal, stopwatch } = recorder;
  if (commands.length >= MAX_TURNS)
    throw new LimitError('The run started more than 1,000 commands, the limit.');
  recorder.model.charge(command);
  const record: CommandRun = { step: recorder.turn, command, exitCode: KILLED, aborted: true };
  const index = commands.push(record) - 1;
  const disk = intercepted(world.disk, (call) => {
    const before = journal.effects.length;
    try {
      return call();
    } finally {
      for (const effect of journal.effects.slice(before)) effect.command = index;
    }
  });
  const meter = new Meter();
  const { stdout, stderr, exitCode } = await runCommand(
    command,
    { ...world, disk },
    {
      signal,
      async pause(ms) {
        stopwatch.isOn = true;
        await pause(ms);
        meter.resume();
      },
      isOverworked() {
        beat();
        meter.countPolls(0);
        return meter.isSpent;
      },
      // The run may end before the command does.
      onUnsupported: (what) => (what ? (record.unsupported = what) : delete record.unsupported),
    },
  );
  signal.throwIfAborted();
  record.exitCode = exitCode;
  delete record.aborted;
  return { stdout, stderr, exitCode };
}
