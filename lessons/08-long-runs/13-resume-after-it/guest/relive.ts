import fs from 'node:fs';
import { openHistory } from './history.ts';
import { log } from './host.ts';

const MARK = '/project/workspace/started.txt';

/** Makes one list of changes at the first start, and another after a restart. A list of messages is a replace. */
export default ({ opening, first, later }) => {
  const changes = fs.existsSync(MARK) ? later : (fs.writeFileSync(MARK, ''), first);
  const open = () => {
    const history = openHistory('The task.', structuredClone(opening));
    log('holds', { messages: history.messages });
    return history;
  };
  let history = open();
  for (const change of changes) {
    log('begins', { change });
    if (Array.isArray(change)) history.replace(structuredClone(change));
    else history.add(change);
    log('ends');
    log('holds', { messages: history.messages });
    if (changes === later) history = open();
  }
  open();
};
