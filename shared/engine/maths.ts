// Math.sin and its kin differ between JavaScript engines. Everything here is built from operations
// that IEEE 754 defines exactly, so a replay gives the same round on every machine. Released rules
// depend on every last bit of these results.

const HALF_PI = Math.PI / 2;

/** A full turn in radians. */
export const TAU = Math.PI * 2;

/** Radians in one degree. */
export const DEGREE = Math.PI / 180;

/** The sine of an angle in radians, within 1e-11. */
export function sin(radians: number): number {
  let x = radians - TAU * Math.round(radians / TAU);
  if (x > HALF_PI) x = Math.PI - x;
  else if (x < -HALF_PI) x = -Math.PI - x;
  const q = x * x;
  const tail = 1 / 362880 + q * (-1 / 39916800 + q * (1 / 6227020800 - q * (1 / 1307674368000)));
  return x * (1 + q * (-1 / 6 + q * (1 / 120 + q * (-1 / 5040 + q * tail))));
}

/** The cosine of an angle in radians, within 1e-11. */
export function cos(radians: number): number {
  return sin(radians + HALF_PI);
}

/** The angle of a vector in radians, from -π to π, within 1e-11. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const run = Math.abs(x);
  const rise = Math.abs(y);
  const acute = rise <= run ? atanOfFraction(rise / run) : HALF_PI - atanOfFraction(run / rise);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}

// Halving the angle twice brings the tangent below 0.2, where seven terms of the series are enough.
function atanOfFraction(tangent: number): number {
  const t = halveTangent(halveTangent(tangent));
  const q = t * t;
  const tail = 1 / 9 - q * (1 / 11 - q / 13);
  return 4 * t * (1 - q * (1 / 3 - q * (1 / 5 - q * (1 / 7 - q * tail))));
}

function halveTangent(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + tangent * tangent));
}

/** The length of a vector. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The nearest value that lies from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** The value that lies `share` of the way from `from` to `to`. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
