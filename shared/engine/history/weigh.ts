const OBJECT_BYTES = 24;
const FIELD_BYTES = 8;

/** Roughly how many bytes a value holds, leaving out what it shares with `other` in the same place. */
export function weigh(value: unknown, other?: unknown, seen = new Set<unknown>()): number {
  if (value === other) return 0;
  if (typeof value === 'string') return value.length;
  // A number that is not a small integer is an object of its own.
  if (typeof value === 'number') return value === (value | 0) ? 0 : FIELD_BYTES;
  if (!isObject(value) || seen.has(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return OBJECT_BYTES + value.byteLength;

  // Plain loops, because an echo mode brings a new object or two for every frame.
  let bytes = OBJECT_BYTES;
  const items = itemsIn(value);
  if (items) {
    const others = itemsIn(other);
    for (let index = 0; index < items.length; index++) {
      bytes += FIELD_BYTES + weigh(items[index], others?.[index], seen);
    }
  } else {
    const others = isObject(other) ? other : undefined;
    for (const field in value) bytes += FIELD_BYTES + weigh(value[field], others?.[field], seen);
  }
  return bytes;
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function itemsIn(value: unknown): readonly unknown[] | null {
  if (isList(value)) return value;
  return value instanceof Map || value instanceof Set ? Array.from<unknown>(value.values()) : null;
}
