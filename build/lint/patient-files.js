// These only look, or work on what is open already, so no lock stands in their way.
const HARMLESS = `access accessSync closeSync constants existsSync fstatSync fsyncSync lstat
  lstatSync readSync realpath realpathSync stat statSync watch writeSync`.split(/\s+/);

/** ESLint rules that send every file operation of electron/ through the place that retries it. */
export const patientFiles = {
  'no-restricted-imports': [
    'error',
    ...['fs', 'fs/promises', 'node:fs', 'node:fs/promises'].map((name) => ({
      name,
      allowImportNames: HARMLESS,
      allowTypeImports: true,
      message:
        'Use electron/storage/files/operations.ts, which waits while another program holds a file.',
    })),
  ],
};
