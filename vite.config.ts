import { svelte } from '@sveltejs/vite-plugin-svelte';
import { svelteTesting } from '@testing-library/svelte/vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { bundlePlugin } from './src/build/bundle-plugin.ts';
import { PAGE_CHUNKS, WORKER_CHUNKS } from './src/build/chunks.ts';
import { commandPlugin } from './src/build/command-plugin.ts';
import { lessonsPlugin } from './src/build/lessons-plugin.ts';
import { noticesPlugins } from './src/build/notices-plugin.ts';
import { oneCopyPlugin } from './src/build/one-copy-plugin.ts';
import { sitePlugin } from './src/build/site-plugin.ts';
import { smallZodPlugin } from './src/build/small-zod-plugin.ts';
import { STAND_INS } from './src/build/stand-ins.ts';
import { unusedCodePlugin } from './src/build/unused-code-plugin.ts';

const notices = noticesPlugins();
const enginePlugins = () => [
  bundlePlugin(),
  lessonsPlugin(),
  oneCopyPlugin(),
  unusedCodePlugin(),
  notices.collect(),
];

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/ui',
  filename: 'sw.ts',
  injectRegister: false,
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,wasm,svg,png,json,txt}'],
    maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
    rollupFormat: 'iife',
  },
  includeManifestIcons: false,
  manifest: {
    name: 'Gatehouse',
    short_name: 'Gatehouse',
    theme_color: '#3b4fc4',
    background_color: '#fcfbf9',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
});

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [
    enginePlugins(),
    svelte({ configFile: false }),
    sitePlugin(),
    smallZodPlugin(),
    commandPlugin(notices.include),
    notices.emit,
    mode !== 'test' && offline,
  ],
  resolve: { alias: mode === 'test' ? {} : STAND_INS },
  worker: {
    format: 'es',
    plugins: enginePlugins,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: WORKER_CHUNKS },
    },
  },
  // The language service and the tokenizer are each this large, and load only on demand.
  build: {
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    cssCodeSplit: false,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: PAGE_CHUNKS } },
  },
  optimizeDeps: {
    // A package that is found only on the first run would reload the page under the learner.
    entries: [
      'src/{ui,editor,worker,course,take-home,checks,scenario,models,shell,core}/**/*.ts',
      'lessons/*/panel/*.ts',
    ],
    // The scan does not look inside markup, or follow the aliases.
    include: ['@jsonjoy.com/fs-core', 'sucrase', 'buffer', 'events', 'path-browserify', 'diff'],
    exclude: ['quickjs-emscripten-core', '@jitl/quickjs-wasmfile-release-sync'],
  },
  test: {
    maxWorkers: 2,
    // Every core has a worker, so the collector's own threads would only get in their way.
    execArgv: ['--single-threaded-gc'],
    testTimeout: 180_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'engine',
          include: [
            process.env.npm_lifecycle_event === 'test:home'
              ? 'tests/platforms/*.home.ts'
              : 'tests/{unit,agents,lessons,node,platforms,shell,installed}/**/*.test.ts',
          ],
        },
      },
      {
        extends: true,
        plugins: [svelteTesting()],
        test: {
          name: 'components',
          environment: 'jsdom',
          include: ['tests/components/**/*.test.ts'],
        },
      },
    ],
  },
}));
