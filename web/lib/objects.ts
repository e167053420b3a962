export function isShallowEqual<T extends object>(a: T | undefined, b: T | undefined): boolean {
  if (!a || !b) return a === b;
  return (Object.keys({ ...a, ...b }) as (keyof T)[]).every((key) => a[key] === b[key]);
}

export function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  const { [key]: _, ...rest } = record;
  return rest;
}

export async function mapValuesAsync<Name extends string, From, To>(
  record: Record<Name, From>,
  change: (value: From, name: Name) => Promise<To>,
): Promise<Record<Name, To>> {
  const entries = Object.entries(record) as [Name, From][];
  const changed = entries.map(async ([name, value]) => [name, await change(value, name)]);
  return Object.fromEntries(await Promise.all(changed));
}
