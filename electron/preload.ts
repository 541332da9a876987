import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, Calls, PreloadedBridge } from '../shared/calls/bridge';
import type { ResultOf } from '../shared/calls/call';
import { WIRE } from './ipc/wire';
import { unwrap } from './storage/answer';

const request: Bridge['request'] = (name, ...args) =>
  ipcRenderer.invoke(WIRE.request, name, args).then(unwrap<ResultOf<Calls[typeof name]>>);

const bridge: PreloadedBridge = {
  startup: request('app:start'),
  request,
  listen(notice, listener) {
    ipcRenderer.on(WIRE.notice, (_event, name, payload: Parameters<typeof listener>[0]) => {
      if (name === notice) listener(payload);
    });
  },
};

contextBridge.exposeInMainWorld('arcade', bridge);

// Drops are caught here, where the page cannot look, so that it never learns or names a path.
window.addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});

window.addEventListener('drop', (event) => {
  const files = Array.from(event.dataTransfer?.files ?? []);
  if (files.length === 0 || !event.isTrusted) return;
  event.preventDefault();
  const paths = files.map((file) => webUtils.getPathForFile(file));
  ipcRenderer.send(WIRE.drop, paths);
});
