import { createHash } from 'node:crypto';

// Stand-ins for the canvas's classes, which note every call in place of drawing.

const IDENTITY = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0, transformPoint: (point) => point };

/** A sprite, path or gradient is spelt as a hash of all that was done to it. */
function spell(value) {
  if (!value?.calls) return typeof value === 'object' ? JSON.stringify(value) : String(value);
  if (value.memo.length !== value.calls.length) {
    value.memo.length = value.calls.length;
    const text = value.calls.join('\n');
    const flaw = /NaN|Infinity/.exec(text) ?? '';
    value.memo.hash = createHash('sha1').update(text).digest('hex') + flaw;
  }
  return `#${value.memo.hash}`;
}

/** An object that has every method. `answers` gives the results of those that have one. */
function recorder(origin, { fields = {}, answers = {} } = {}) {
  const calls = [origin.map(spell).join()];
  const own = { calls, memo: {} };
  const method =
    (name) =>
    (...args) => {
      calls.push(`${name}(${args.map(spell)})`);
      return name.startsWith('create') ? recorder([name, ...args]) : answers[name]?.(...args);
    };
  return new Proxy(own, {
    get: (_, name) => fields[name] ?? (own[name] ??= method(name)),
    set(_, name, value) {
      calls.push(`${name} = ${spell(value)}`);
      fields[name] = value;
      return true;
    },
  });
}

/** A 2D context. Its `calls` say what was drawn, and any NaN among them is spelt `NaN`. */
export function recordingBrush(size = []) {
  const fields = { globalAlpha: 1 };
  const alphas = [];
  const answers = {
    save: () => void alphas.push(fields.globalAlpha),
    restore: () => void (fields.globalAlpha = alphas.pop()),
    getTransform: () => IDENTITY,
    measureText: (text) => ({ width: 8 * text.length }),
  };
  return recorder(size, { fields, answers });
}

/** The globals that views use, by name. */
export const CANVAS_GLOBALS = {
  OffscreenCanvas: function (width, height) {
    const brush = recordingBrush([width, height]);
    return { width, height, calls: brush.calls, memo: {}, getContext: () => brush };
  },
  Path2D: function (...source) {
    return recorder(source);
  },
};
