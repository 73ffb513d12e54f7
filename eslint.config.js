import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports point down this list, and never up.
const LAYERS = [
  'ui',
  'worker',
  'take-home',
  'editor',
  'marking',
  'course',
  'checks',
  'scenario',
  'models',
  'sandbox',
  'gauntlet',
  'shell',
  'disk',
  'core',
];

const layerRules = LAYERS.slice(1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${LAYERS.slice(0, index + 1).join('|')})/`,
            message: 'Imports point down the layers.',
          },
          {
            regex: '^svelte|/lessons/',
            message: 'The engine knows nothing of Svelte, and is handed its agents.',
          },
        ],
      },
    ],
    'no-restricted-globals': ['error', 'window', 'document', 'localStorage'],
  },
}));

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'lessons/*/panel/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules,
  {
    files: ['lessons/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(\\.\\./)+(src|\\d+-[^/]+)/',
              message: 'A course imports #checks, #panel, shared/ and its own agent/ and support/.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['lessons/**/{starter,wrong}/**'],
    rules: { '@typescript-eslint/no-unused-vars': 'off', 'no-unused-private-class-members': 'off' },
  },
);
