<script lang="ts" module>
  const PATHS = {
    check: 'M3 8.5l3.2 3.2L13 4.5',
    cross: 'M4 4l8 8M12 4l-8 8',
    dash: 'M4.5 8h7',
    play: 'M5 3.2v9.6L12.6 8z',
    pause: 'M5.5 3.5v9M10.5 3.5v9',
    stop: 'M4 4h8v8H4z',
    left: 'M10 3.5L5.5 8l4.5 4.5',
    right: 'M6 3.5L10.5 8 6 12.5',
    down: 'M3.5 6L8 10.5 12.5 6',
    file: 'M4 1.8h5l3.2 3.2v9.2H4zM9 1.8V5h3.2',
    folder: 'M1.8 3.5h4.4l1.4 1.7h6.6v7.6H1.8z',
    link: 'M3 13V9.5A3.5 3.5 0 0 1 6.5 6H13M10 3l3 3-3 3',
    lock: 'M3.5 7.2h9v6.6h-9zM5.5 7.2V5a2.5 2.5 0 0 1 5 0v2.2',
    eye: 'M1.5 8S4 3.7 8 3.7 14.5 8 14.5 8 12 12.3 8 12.3 1.5 8 1.5 8zM8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
    pen: 'M2.5 13.5l.8-3.2 7.7-7.7 2.4 2.4-7.7 7.7z',
    key: 'M5 8a2.8 2.8 0 1 0 0 5.6A2.8 2.8 0 0 0 5 8zM7 9l6.5-6.5M11 5l2 2',
    download: 'M8 2.5v8M4.8 7.5L8 10.7l3.2-3.2M3 13.5h10',
    plus: 'M8 3.5v9M3.5 8h9',
    model: 'M2.5 2.8h11v8H7.2l-2.7 2.6v-2.6h-2zM5.5 6.8h0M8 6.8h0M10.5 6.8h0',
    gate: 'M3 14V7a5 5 0 0 1 10 0v7M1.5 14h3M11.5 14h3',
    shut: 'M3 14V7a5 5 0 0 1 10 0v7M1.5 14h13M6.3 2.5V14M9.7 2.5V14M3 8.5h10',
    tool: 'M13.6 4.6a3.6 3.6 0 0 1-4.7 4.3l-4.3 4.6a1.5 1.5 0 0 1-2.1-2.1l4.6-4.3a3.6 3.6 0 0 1 4.3-4.7L9.5 4.4l2.1 2.1z',
    disk: 'M2 9l2-6h8l2 6v4H2zM2 9h12M11.5 11h0',
    back: 'M13 3.5v3a3 3 0 0 1-3 3H3M6 6.5l-3 3 3 3',
    theme: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 2v12M8 5l4.5 0M8 8h6M8 11h4.5',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.05em;
    height: 1.05em;
    vertical-align: -0.16em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
