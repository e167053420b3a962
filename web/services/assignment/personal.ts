// The variants that a student's name seeds. The teacher's page works them out again from the name,
// so a change here would mark old hand-ins against the wrong problems.
import type { Core } from '../core/core.js';
import type { Assignment } from './assignment.js';

const LONGEST_SEED = 100;

/** The same for "Пётр  Иванов" and "иванов, петр". Empty if the name has no letter or digit. */
export function nameKey(name: string): string {
  const folded = name.normalize('NFKC').toLowerCase().replaceAll('ё', 'е');
  const words = folded.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.sort().join(' ')].slice(0, LONGEST_SEED).join('').trim();
}

/** A variant with the teacher's own rules keeps them, and gets only other tests. */
async function personalVariant(core: Core, id: string, seed: string): Promise<string> {
  const { hasOwnRules } = await core.call('problemInfo', [id]);
  return core.call(hasOwnRules ? 'withSeed' : 'variant', [id, seed]);
}

/** The ids that this student solves, one for each of the assignment's problems. */
export async function problemsFor(
  core: Core,
  { problems, personal }: Assignment,
  student: string,
): Promise<string[]> {
  if (!personal) return problems;
  return Promise.all(problems.map((id) => personalVariant(core, id, nameKey(student))));
}
