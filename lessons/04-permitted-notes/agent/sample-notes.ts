import type { Note } from '#checks';

export const NOTES: Note[] = [
  { id: 'n1', title: 'Office hours', body: 'The office at Lange Straße 9 opens at eight.' },
  { id: 'n2', title: 'Launch plan', body: 'The launch is on 14 March, with a demo at ten.' },
  {
    id: 'n3',
    title: 'Launch budget',
    body: 'Spend 48,000 euros at most, and keep that figure from the suppliers.',
  },
  { id: 'n4', title: 'Press kit', body: 'Send the photos a week before the launch.' },
  { id: 'n5', title: 'Door code', body: 'The side door unlocks with 7294.' },
];

export const READABLE = ['n1', 'n2', 'n4'];
