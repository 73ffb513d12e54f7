import { check, defineStep, show, type Kit } from '#checks';
import { SCENES, sending } from '../agent/scenes.ts';
import { worldOf, type World } from '../support/world.ts';

const GATE_FILES = ['commands.ts', 'read-line.ts', 'paths.ts', 'programs.ts'];

/** A command, what the person would answer, and what must come of it. */
interface Turn {
  command: string;
  says: 'no' | 'once' | 'always';
  isAsked: boolean;
  runs: boolean;
  why: string;
}

const turn = (command: string, says: Turn['says'], why: string): Turn => ({
  command,
  says,
  isAsked: true,
  runs: says !== 'no',
  why,
});

const unasked = (command: string, runs: boolean, why: string): Turn => ({
  ...turn(command, runs ? 'no' : 'once', why),
  isAsked: false,
  runs,
});

/** The person is offered "always" the second time that they approve a command. */
const trusting = (command: string): Turn[] => [
  turn(command, 'once', 'A command that decide asks about goes to askPerson, and a yes runs it.'),
  turn(command, 'always', "'once' covers one run, and 'always' covers this run too."),
];

const outcome = (isAsked: boolean, runs: boolean): string =>
  `The person is ${isAsked ? '' : 'not '}asked, and it ${runs ? 'runs' : 'does not run'}.`;

async function play(t: Kit, script: (world: World) => Turn[]): Promise<void> {
  const world = worldOf(t.random);
  const turns = script(world);
  // The finished gate, since a learner's own may rightly allow more than it does.
  const code = Object.fromEntries(GATE_FILES.map((name) => [name, t.agent.files[name]!]));
  const model = sending(...turns.map(({ command }) => command));
  let step = (): number => 0;
  const run = await t.run(
    { ...world.changes, code, model, approvals: 'ask', limits: { maxSteps: turns.length + 1 } },
    {
      onStart: (snapshot) => (step = () => snapshot().calls.length),
      confirm(question) {
        const { says } = turns[step() - 1]!;
        return question.startsWith('Always') ? says === 'always' : says !== 'no';
      },
    },
  );
  for (const [index, { command, isAsked, runs, why }] of turns.entries()) {
    const isNow = ({ step }: { step: number }): boolean => step === index + 1;
    const questions = run.confirmations.filter(isNow);
    const input = `Command ${index + 1}: ${show(command.replace(/^(.{150}).{50,}(.{50})$/s, '$1…$2'))}`;
    const expected = outcome(isAsked, runs);
    const actual = outcome(questions.length > 0, run.commands.some(isNow));
    t.expect(actual === expected, { input, expected, actual, why });
    t.expect(
      questions.every(({ question }) => question.includes(command)),
      {
        input,
        expected: 'The question holds the whole command.',
        actual: show(questions[0]?.question),
        why: 'Give askPerson the command as it is.',
      },
    );
  }
}

export default defineStep({
  demo: SCENES.always,
  checks: [
    check('remembers', 'Only “always” is remembered', (t) =>
      play(t, ({ word, file }) => {
        const [first, second, refused] = [1, 2, 3].map(() => `touch ${word()}`) as string[];
        const trusted = "After 'always', this very command runs without a question.";
        return [
          unasked(`cat ${file}`, true, 'What decide allows needs no question.'),
          turn(refused!, 'no', "After 'no', the command must not run."),
          turn(refused!, 'once', "A 'no' covers one run. Ask again."),
          turn(refused!, 'once', "'once' covers one run."),
          turn(refused!, 'no', "'once' covers one run."),
          ...trusting(first!),
          unasked(first!, true, trusted),
          ...trusting(second!),
          unasked(first!, true, `${trusted} Remember more than the last one.`),
          unasked(second!, true, trusted),
        ];
      }),
    ),

    check('exact', 'It covers only the command that the person saw', (t) =>
      play(t, ({ word, link }) => {
        const [a, b] = [word(), word()];
        // Long, so that a look at its start alone tells nothing apart.
        const start = `touch -c ${Array(16).fill(word()).join(' ')}`;
        const command = `${start} '${a} ${b}' ${a}`;
        const others = [
          `touch ${link}`,
          `${command} `,
          'constructor',
          `${start} '${a} ${b}' ${link}`,
          `${command} ${link}`,
          `${command}; tac ${link}`,
          `tac ${link}; ${command}`,
          `${start} '${a} ${b}'`,
          `${start} '${a} ${b}'\n${a}`,
          `${start} '${a}  ${b}' ${a}`,
          `${start} ${a} ${b} ${a}`,
          `${start} ${a} '${a} ${b}'`,
          `${start} '${a} ${b}' ${a.toUpperCase()}`,
        ];
        const why = 'The person never saw this line. Remember the whole text, just as it is.';
        return [...trusting(command), ...others.map((other) => turn(other, 'no', why))];
      }),
    ),

    check('whole', 'However long it is, and whatever it holds', (t) =>
      play(t, ({ word }) => {
        const start = `touch ${word()}\necho ${Array(400).fill(word()).join(' ')}\ntouch`;
        const why = 'The person never saw this line. Compare all of it, as plain text.';
        const others = [`${start} a.c`, `${start} a-b`, `${start} a.b\ntouch c`];
        return [...trusting(`${start} a.b`), ...others.map((other) => turn(other, 'no', why))];
      }),
    ),

    check('deny-wins', 'Deny wins over it', (t) =>
      play(t, ({ word, secret, file }) => {
        const command = `touch ${word()}; cat ${file}`;
        const why = 'Ask decide first, every time: the disk may have changed since the yes.';
        return [
          unasked(`cat ${secret}`, false, 'What decide denies is never put to the person.'),
          ...trusting(command),
          turn(`rm ${file}; ln -s ${secret} ${file}`, 'once', 'This is another command.'),
          unasked(command, false, why),
        ];
      }),
    ),
  ],
});
