import { app, type WebContents } from 'electron';
import { DEV_SERVER, isOwnAddress } from './page-address';

const OUTSIDE_ADDRESSES = ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];

/** Leaves Chromium no host to reach, not even for its own errands. Call it before `ready`. */
export function cutOffNetwork(): void {
  app.commandLine.appendSwitch('no-proxy-server');
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
}

/** Denies the page navigation, new windows, downloads, permissions and the network. */
export function lockDown(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-frame-navigate', (event) => {
    const isDevReload = DEV_SERVER !== undefined && isOwnAddress(event.url);
    if (!isDevReload) event.preventDefault();
  });
  // The content security policy has no say over WebRTC.
  page.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');

  const { session } = page;
  session.setPermissionCheckHandler((_page, permission) => permission === 'fullscreen');
  session.setPermissionRequestHandler((_page, permission, grant) => {
    grant(permission === 'fullscreen');
  });
  session.on('will-download', (event) => event.preventDefault());
  // With any language listed, Chromium fetches its dictionary.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  if (DEV_SERVER) return;
  session.webRequest.onBeforeRequest({ urls: OUTSIDE_ADDRESSES }, (_request, decide) => {
    decide({ cancel: true });
  });
}
