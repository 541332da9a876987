// These come first, so that a component's own styles win over them.
import './styles/common';

import type { PreloadedBridge } from '../shared/calls/bridge';
import { App } from './app/app';
import { mount } from './app/root';
import { PiecewiseBridge } from './services/piecewise-bridge';
import { windowPlatform } from './services/platform';

declare global {
  interface Window {
    /** What the preload gives the page: its only way to the main process. */
    readonly arcade: PreloadedBridge;
  }
}

const { arcade } = window;
await mount(windowPlatform(new PiecewiseBridge(arcade)), await arcade.startup, App);
