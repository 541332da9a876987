/* global window, document, performance, PerformanceObserver, requestAnimationFrame, setTimeout */
// Runs in the page, and measures what only the page can see.
window.probes = {
  /** When the page's first content was on screen, by the wall clock. Waits until it has been. */
  paintedAt: () =>
    new Promise((resolve) => {
      new PerformanceObserver((entries) => {
        const [paint] = entries.getEntriesByName('first-contentful-paint');
        if (paint) resolve(performance.timeOrigin + paint.startTime);
      }).observe({ type: 'paint', buffered: true });
    }),

  /** The least that a game in Electron can do: fill a canvas as large as ours in every frame. */
  animateBareCanvas(size) {
    const canvas = Object.assign(document.createElement('canvas'), size);
    const brush = document.body.appendChild(canvas).getContext('2d', { alpha: false });
    const draw = (now) => {
      brush.fillStyle = `hsl(${now / 50} 50% 50%)`;
      brush.fillRect(0, 0, canvas.width, canvas.height);
      requestAnimationFrame(draw);
    };
    draw(0);
  },

  /** Waits until the clock stands at a frame. */
  async showsFrame(frame) {
    while (document.querySelector('[role=timer]')?.dataset.frame !== String(frame)) {
      await new Promise((done) => setTimeout(done, 20));
    }
  },

  /** Starts to note the milliseconds between refreshes of the screen. */
  startFrames() {
    const gaps = (this.gaps = []);
    const next = (last) =>
      requestAnimationFrame((now) => {
        if (last) gaps.push(now - last);
        if (this.gaps === gaps) next(now);
      });
    next(null);
  },

  stopFrames() {
    const { gaps } = this;
    this.gaps = null;
    return gaps;
  },

  /**
   * For the next key press: in which refresh after it a row of the canvas changes, counting from 1.
   * Null if the row was already changing by itself.
   */
  async refreshesToAnswer(rowShare) {
    const canvas = document.querySelector('.stage canvas');
    const row = () =>
      canvas
        .getContext('2d')
        .getImageData(0, rowShare * canvas.height, canvas.width, 1)
        .data.join();
    const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const atRest = row();
    await new Promise((done) => window.addEventListener('keydown', done, { once: true }));
    if (row() !== atRest) return null;
    for (let refreshes = 1; ; refreshes++) {
      await drawn();
      if (row() !== atRest) return refreshes;
    }
  },
};
