import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { boundaries } from './build/lint/boundaries.js';
import { markedTexts } from './build/lint/marked-texts.js';
import { patientFiles } from './build/lint/patient-files.js';
import { pureRules, RULE_FOLDERS, timelessRules } from './build/lint/pure-rules.js';

export default defineConfig(
  globalIgnores(['out', 'dist']),
  js.configs.recommended,
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { architecture: { rules: { boundaries } } },
    rules: {
      'architecture/boundaries': 'error',
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['tests/**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['electron/**/*.ts'],
    ignores: ['electron/storage/files/operations.ts'],
    rules: patientFiles,
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    // That rule only tells what the React Compiler would skip, and the build does not use it.
    rules: { 'react-hooks/incompatible-library': 'off' },
  },
  { files: ['renderer/**/*.tsx'], rules: markedTexts },
  {
    files: ['shared/**/*.{ts,tsx}'],
    languageOptions: {
      parserOptions: { lib: ['es2023'] },
      globals: {
        crypto: 'readonly',
        TextDecoder: 'readonly',
        TextEncoder: 'readonly',
        TransformStream: 'readonly',
        WritableStream: 'readonly',
      },
    },
    rules: pureRules,
  },
  { files: [RULE_FOLDERS], rules: timelessRules },
);
