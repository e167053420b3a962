import * as v from 'valibot';

/** Valibot's own objects and records also accept an array. */
export const notArray = <Schema extends v.GenericSchema<object, object>>(schema: Schema) =>
  v.pipe(
    v.custom<v.InferInput<Schema>>((value) => !Array.isArray(value)),
    schema,
  );

/** A field that is left out where it is malformed. */
export const lenient = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

export function tryParse<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> | undefined {
  return v.parse(lenient(schema), data);
}
