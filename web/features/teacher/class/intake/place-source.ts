import { familyOf } from '../../../../lib/problem-id.js';
import { readPath } from './name-parts.js';

const only = <Item>(items: readonly Item[]) => (new Set(items).size === 1 ? items[0] : undefined);

/**
 * The problem that a source's path names, or undefined where that is unclear. `isLettered` says
 * that `problemIds` are an assignment's, in its order.
 */
export function placeSource(
  fileName: string,
  problemIds: readonly string[],
  isLettered = true,
): string | undefined {
  const parts = readPath(fileName.split('/')).reverse();
  // The file's own name outranks its folder's.
  const families = parts.find((part) => part.families.length > 0)?.families;
  const place = only(parts.find((part) => part.places.length > 0)?.places ?? []);
  const placed = isLettered && place !== undefined ? problemIds[place] : undefined;
  if (!families) return isLettered ? (only(problemIds) ?? placed) : undefined;
  const named = problemIds.filter((id) => familyOf(id) === only(families));
  return only(named) ?? named.find((id) => id === placed);
}
