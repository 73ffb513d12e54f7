/** How the list and the chart mark what befalls a run between its steps. */
export const MARKS = {
  stop: { icon: 'stop', tone: 'warn', name: 'Stop' },
  kill: { icon: 'cross', tone: 'bad', name: 'Kill' },
  restart: { icon: 'play', tone: 'accent', name: 'Restart' },
  cut: { icon: 'down', tone: 'accent', name: 'History cut' },
} as const;
