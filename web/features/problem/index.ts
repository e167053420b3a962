// The problem's own tab. It is the first thing seen, so it alone is part of the first load.
import type { Feature } from '../feature.js';
import * as module from './feature.js';

export { createProblemPanels } from './panels.js';

export const problem: Feature<ReturnType<typeof module.create>> = {
  id: 'problem',
  tab: { label: 'tab.problem', isOffered: (app) => app.offeredProblems.length > 0 },
  load: async () => module,
};
