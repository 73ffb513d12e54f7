import type { Row } from '../../marking/sheet.ts';

export const cellHref = ({ submission }: Row, step: number): string =>
  `#/class?row=${submission.id}&step=${step + 1}`;
