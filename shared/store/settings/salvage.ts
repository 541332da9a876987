import * as v from 'valibot';
import { table } from './settings-schema';

type Schemas = Record<string, v.GenericSchema>;
type RecordSchema = v.RecordSchema<v.GenericSchema<string>, v.GenericSchema, undefined>;

/**
 * Those of some fields that have their schemas. A record loses only its bad entries, however deep
 * they lie. `report` is given the name of each field that lost something.
 */
export function salvage<Fields extends Schemas>(
  schemas: Fields,
  fields: Record<string, unknown>,
  report: (name: string) => void,
): v.InferOutput<v.SchemaWithPartial<v.ObjectSchema<Fields, undefined>, undefined>> {
  const sound = Object.entries(schemas).flatMap(([name, schema]) =>
    fields[name] === undefined ? [] : soundEntry(name, schema, fields[name], () => report(name)),
  );
  return v.parse(v.partial(v.object(schemas)), Object.fromEntries(sound));
}

/** The entry with what is sound of its value, or no entry. */
function soundEntry(
  key: string,
  schema: v.GenericSchema,
  value: unknown,
  onLoss: () => void,
): [string, unknown][] {
  if (isRecordSchema(schema) && v.is(table, value)) {
    const entries = Object.entries(v.parse(table, value));
    const named = entries.filter(([name]) => v.is(schema.key, name));
    if (named.length < entries.length) onLoss();
    const sound = named.flatMap(([name, entry]) => soundEntry(name, schema.value, entry, onLoss));
    return [[key, Object.fromEntries(sound)]];
  }
  if (!isRecordSchema(schema) && v.is(schema, value)) return [[key, value]];
  onLoss();
  return [];
}

function isRecordSchema(schema: v.GenericSchema): schema is RecordSchema {
  return schema.type === 'record';
}
