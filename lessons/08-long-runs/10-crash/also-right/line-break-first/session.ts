import fs from 'node:fs';

export function openSession(task: string) {
  fs.mkdirSync('sessions', { recursive: true });
  const log = fs.openSync('sessions/all.log', 'a');
  const saved: object[] = [];
  for (const line of fs.readFileSync('sessions/all.log', 'utf8').split('\n')) {
    try {
      const [owner, entry] = JSON.parse(line);
      if (owner === task) saved.push(entry);
    } catch {
      // Torn. Each entry starts a line of its own, so it harms no other.
    }
  }
  return {
    saved,
    save: (entry: object) => void fs.writeSync(log, '\n' + JSON.stringify([task, entry])),
  };
}
