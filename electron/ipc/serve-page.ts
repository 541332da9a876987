import { isAbsolute } from 'node:path';
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { Refusal } from '../../shared/refusal';
import { answerOf } from '../storage/answer';
import { isOwnAddress } from '../window/page-address';
import { WIRE } from './wire';

/** The only way into the main process. It admits our own page, in our own window, and no other. */
export function servePage(
  page: WebContents,
  onRequest: (channel: unknown, args: unknown) => unknown,
  onDrop: (paths: readonly string[]) => void,
): void {
  const isFromPage = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === page && senderFrame === page.mainFrame && isOwnAddress(senderFrame.url);

  ipcMain.handle(WIRE.request, (event, channel: unknown, args: unknown) =>
    answerOf(() => {
      if (!isFromPage(event)) throw new Refusal('Only the app’s own page may make requests.');
      return onRequest(channel, args);
    }),
  );

  ipcMain.on(WIRE.drop, (event, dropped: unknown) => {
    const paths = Array.isArray(dropped) ? dropped.filter(isPath) : [];
    if (isFromPage(event) && paths.length > 0) onDrop(paths);
  });
}

function isPath(path: unknown): path is string {
  return typeof path === 'string' && isAbsolute(path);
}
