const OBJECT_BYTES = 24;
const FIELD_BYTES = 8;

/** Roughly how many bytes a value holds, leaving out what it shares with `other` in the same place. */
export function weigh(value: unknown, other?: unknown, seen = new Set<unknown>()): number {
  if (value === other) return 0;
  if (typeof value === 'string') return value.length;
  // A number that is not a small integer is an object of its own.
  if (typeof value === 'number') return value === (value | 0) ? 0 : FIELD_BYTES;
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return OBJECT_BYTES + value.byteLength;
  const others = partsOf(other);
  return partsOf(value).reduce<number>(
    (bytes, part, index) => bytes + FIELD_BYTES + weigh(part, others[index], seen),
    OBJECT_BYTES,
  );
}

function partsOf(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  if (value instanceof Map || value instanceof Set) return [...value.values()];
  return typeof value === 'object' && value !== null ? Object.values(value) : [];
}
