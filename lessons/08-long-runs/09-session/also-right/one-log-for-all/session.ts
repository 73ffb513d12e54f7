import fs from 'node:fs';

export function openSession(task: string) {
  fs.mkdirSync('sessions', { recursive: true });
  const log = fs.openSync('sessions/all.log', 'a');
  const records = fs.readFileSync('sessions/all.log', 'utf8').match(/[^\n]+/g) ?? [];
  return {
    saved: records
      .map((line) => JSON.parse(line))
      .flatMap(([owner, entry]): object[] => (owner === task ? [entry] : [])),
    save: (entry: object) => void fs.writeSync(log, JSON.stringify([task, entry]) + '\n'),
  };
}
