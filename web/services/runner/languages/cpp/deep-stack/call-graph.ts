import { type Assembly, type FunctionCode, type Instruction, parseSignature } from './assembly.js';

/** For each recursive function, its calls that may lead back to it. */
export function findRecursiveCalls(assembly: Assembly): Map<FunctionCode, Set<Instruction>> {
  const { functions, addressed, resolve, signatureOf } = assembly;
  const byName = new Map(functions.map((code) => [code.name, code]));
  const pointedAt = functions.filter(({ name }) => addressed.has(name));

  // A pointer may hold any function that has its signature, as with std::function.
  function targetsOf({ name, operand }: Instruction): FunctionCode[] {
    if (name === 'call') return [byName.get(resolve(operand)) ?? []].flat();
    if (name !== 'call_indirect') return [];
    const signature = JSON.stringify(parseSignature(operand));
    return pointedAt.filter((code) => JSON.stringify(signatureOf(code.name)) === signature);
  }

  const callers = new Map(functions.map((code) => [code, new Set<FunctionCode>()]));
  for (const code of functions) {
    for (const target of code.body.flatMap(targetsOf)) callers.get(target)?.add(code);
  }

  const recursive = new Map<FunctionCode, Set<Instruction>>();
  for (const code of functions) {
    // A breadth-first search: the loop also visits what it adds to the set.
    const leadingHere = new Set(callers.get(code));
    for (const reached of leadingHere) {
      for (const caller of callers.get(reached) ?? []) leadingHere.add(caller);
    }
    if (!leadingHere.has(code)) continue;
    const leadsBack = (call: Instruction) => targetsOf(call).some((each) => leadingHere.has(each));
    recursive.set(code, new Set(code.body.filter(leadsBack)));
  }
  return recursive;
}
