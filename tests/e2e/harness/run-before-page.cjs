/* global process, __filename */
// Has Electron run the script in `PAGE_SCRIPT` before each page's own, which Playwright attaches too
// late to do. The main process requires this file with `-r`, and makes it a preload as well.
const { app, webFrame } = require('electron');

if (process.type === 'browser') {
  process.argv.splice(process.argv.indexOf('-r'), 2);
  app.on('session-created', (session) =>
    session.registerPreloadScript({ type: 'frame', filePath: __filename }),
  );
} else {
  void webFrame.executeJavaScript(process.env.PAGE_SCRIPT);
}
