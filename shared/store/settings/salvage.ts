import * as v from 'valibot';
import { table } from './settings-shape';

type Shapes = Record<string, v.GenericSchema>;
type RecordShape = v.RecordSchema<v.GenericSchema<string>, v.GenericSchema, undefined>;

/**
 * Those of some fields that have their shapes. A record loses only its bad entries, however deep
 * they lie. `report` is given the name of each field that lost something.
 */
export function salvage<Fields extends Shapes>(
  shapes: Fields,
  fields: Record<string, unknown>,
  report: (name: string) => void,
): v.InferOutput<v.SchemaWithPartial<v.ObjectSchema<Fields, undefined>, undefined>> {
  const sound = Object.entries(shapes).flatMap(([name, shape]) =>
    fields[name] === undefined ? [] : soundEntry(name, shape, fields[name], () => report(name)),
  );
  return v.parse(v.partial(v.object(shapes)), Object.fromEntries(sound));
}

/** The entry with what is sound of its value, or no entry. */
function soundEntry(
  key: string,
  shape: v.GenericSchema,
  value: unknown,
  onLoss: () => void,
): [string, unknown][] {
  if (isRecordShape(shape) && v.is(table, value)) {
    const entries = Object.entries(v.parse(table, value));
    const named = entries.filter(([name]) => v.is(shape.key, name));
    if (named.length < entries.length) onLoss();
    const sound = named.flatMap(([name, entry]) => soundEntry(name, shape.value, entry, onLoss));
    return [[key, Object.fromEntries(sound)]];
  }
  if (!isRecordShape(shape) && v.is(shape, value)) return [[key, value]];
  onLoss();
  return [];
}

function isRecordShape(shape: v.GenericSchema): shape is RecordShape {
  return shape.type === 'record';
}
