// Which problems and optional tabs an element has.
import type { ProblemInfo } from '../../../wasm/types.js';
import type { ProblemCatalogue } from '../variants/problem-catalogue.js';
import type { OptionalTab, Options } from './options.js';

/** `assigned` holds the ids of an assignment, whose order is kept. */
export function offeredProblems(
  catalogue: ProblemCatalogue,
  options: Options,
  assigned: string[] = [],
): ProblemInfo[] {
  const find = (ids: string[]) => ids.flatMap((id) => catalogue.find(id) ?? []);
  if (options.assignment !== undefined) return [...new Set(find(assigned))];
  if (!options.problems) return catalogue.stock;
  const named = find(options.problems);
  return [...new Set([...catalogue.stock.filter((info) => named.includes(info)), ...named])];
}

export function offersTab(
  tab: OptionalTab,
  { assignment, namedTabs, hasPanelList, exercise }: Options,
  { isFullPage, problemCount }: { isFullPage: boolean; problemCount: number },
): boolean {
  const isAssigned = assignment !== undefined;
  // An assignment's own page stands in the course's place.
  if (isAssigned && tab !== 'by-hand') return tab === 'course';
  if ((tab === 'play' || tab === 'puzzle') && exercise) return false;
  if (namedTabs.includes(tab)) return true;
  if (!(isFullPage || isAssigned) || hasPanelList) return false;
  // The others show answers, which an exercise hides.
  return tab === 'course' ? problemCount > 1 : !exercise;
}
