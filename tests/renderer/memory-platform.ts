import { loadCatalogue } from '../../shared/locales/catalogues';
import { LANGUAGES } from '../../shared/text/languages';
import { onTestFinished, vi } from 'vitest';
import { createServices } from '../../renderer/app/create-services';

const REFRESH_MILLISECONDS = 1000 / 60;

// Above the small seeds that tests give to their files.
let lastSeed = 1000;

/** A `Platform` with no window and no disk. A test gives the answers, and reads the requests. */
export class MemoryPlatform {
  readonly requests = [];
  /** Channels that fail, with the sentence that they fail with. */
  readonly failures = new Map();

  constructor(readonly answers = {}) {}

  async request(channel, ...args) {
    if (this.failures.has(channel)) throw new Error(this.failures.get(channel));
    this.requests.push({ channel, args });
    return this.answers[channel]?.(...args);
  }

  /** The arguments of each request on a channel that did not fail. */
  sent(channel) {
    return this.requests.filter((request) => request.channel === channel).map(({ args }) => args);
  }

  listen() {}
  requestRefresh = (callback) => setTimeout(() => callback(Date.now()), REFRESH_MILLISECONDS);
  address = null;
  languages = LANGUAGES;
  loadCatalogue = loadCatalogue;
  offers = () => true;
  preferredLanguages = () => ['en'];
  hasFocus = () => false;
  prefersReducedMotion = () => false;
}

/** The renderer's services on a platform in memory, with time and luck the same in every run. */
export function inMemory(answers) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(++lastSeed));
  const services = createServices(new MemoryPlatform(answers));
  const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
  return {
    ...services,
    pass,
    /** The messages on screen. */
    messages: () => services.notifier.store.getState(),
    /** Presses and releases each action in turn, a refresh apart. */
    async tap(...actions) {
      for (const action of actions) {
        services.host.withMachine(({ input }) => {
          input.press('test', action);
          input.release('test');
        });
        await pass(REFRESH_MILLISECONDS + 1);
      }
    },
  };
}
