import { missingResults } from './recover.ts';

export default (conversations: object[][]) =>
  conversations.map((messages) => missingResults(messages));
