// Every page under test has the same day and the same luck in each run, and a clock for its games
// that a test can hold. The app itself knows nothing of this.

/** It is noon on this Monday in the page when the tests begin. */
const MONDAY = new Date(2027, 0, 4, 12);

// These run in the page, so each stands alone.
function shiftDate(milliseconds) {
  const { now } = Date;
  Date.now = () => now() + milliseconds;
  window.Date = new Proxy(Date, {
    construct: (Real, args, kind) =>
      Reflect.construct(Real, args.length > 0 ? args : [Real.now()], kind),
  });
}

function countSeeds() {
  const fill = crypto.getRandomValues.bind(crypto);
  // Above the small seeds that tests give to their files.
  let seed = 1000;
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array ? array.fill(++seed) : fill(array);
}

// Drawing is most of what the tests cost. So whatever asks for refresh after refresh gets a dozen a
// second, and one more after each input.
function spaceRefreshes() {
  const GAP_MILLISECONDS = 70;
  const request = window.requestAnimationFrame.bind(window);
  const waiting = [];
  let [state, timer] = ['idle', undefined];
  function ask() {
    if (state !== 'idle' || waiting.length === 0) return;
    state = 'asked';
    clearTimeout(timer);
    request((stamp) => {
      for (const callback of waiting.splice(0)) callback(stamp);
      state = 'idle';
      timer = setTimeout(ask, GAP_MILLISECONDS);
    });
  }
  window.requestAnimationFrame = (callback) => void (waiting.push(callback), ask());
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup'])
    window.addEventListener(type, ask, true);
}

// A game knows the time only from the stamps on the screen's refreshes.
function holdableClock() {
  // The loop would drop the time of any more.
  const FRAMES_A_REFRESH = 6;
  const request = window.requestAnimationFrame.bind(window);
  let [stamp, lastReal, framesOwed] = [0, 0, null];
  window.requestAnimationFrame = (callback) =>
    request((real) => {
      if (real !== lastReal) {
        const frames = Math.min(framesOwed, FRAMES_A_REFRESH);
        stamp += framesOwed === null ? real - lastReal : (frames * 1000) / 60;
        framesOwed &&= framesOwed - frames;
        lastReal = real;
      }
      callback(stamp);
    });
  window.gameClock = {
    async run(frames) {
      framesOwed = frames;
      do await new Promise(window.requestAnimationFrame);
      while (framesOwed > 0);
    },
    release: () => void (framesOwed = null),
  };
}

/** The script to run in a page before the page's own. */
export const STEADY_PAGE = `(${shiftDate})(${MONDAY.getTime() - Date.now()});
(${countSeeds})();
(${spaceRefreshes})();
(${holdableClock})();`;
