/* global process */
// Electron's entry in place of the app's. It runs the built app once for each command line in
// `COMMANDS`, all in this one process, and prints each exit status on a line after that output.
const { writeSync } = require('node:fs');
const { app } = require('electron');

const MAIN = require.resolve('../../../out/main/main.cjs');
const exit = app.exit.bind(app);

async function runAll(commands) {
  for (const args of commands) {
    process.argv = [process.execPath, MAIN, ...args];
    delete require.cache[MAIN];
    const status = await new Promise((resolve) => {
      app.exit = resolve;
      require(MAIN);
    });
    writeSync(1, `${status}\n`);
  }
  exit(0);
}

void runAll(JSON.parse(process.env.COMMANDS));
