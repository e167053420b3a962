// The problem's own tab. It is the first thing seen, so it alone is part of the first load.
import type { Feature, FeatureContext } from '../feature.js';
import * as module from './feature.js';

export { createProblemPanels } from './feature.js';

function editableParts({ app }: FeatureContext): number {
  const problem = app.openProblem?.displayed;
  return app.isEditable && !problem?.state.error ? (problem?.scene?.parts.length ?? 0) : 0;
}

export const problem: Feature<ReturnType<typeof module.create>> = {
  id: 'problem',
  tab: { label: 'tab.problem', isOffered: (app) => app.offeredProblems.length > 0 },
  menu: [
    {
      group: 'board',
      order: 10,
      icon: 'plus',
      label: 'menu.add-part',
      isShown: (context) => editableParts(context) > 0,
      run: (feature) => feature.addPart(),
    },
    {
      group: 'board',
      order: 20,
      icon: 'minus',
      label: 'menu.remove-part',
      isShown: (context) => editableParts(context) > 1,
      run: (feature) => feature.removePart(),
    },
    {
      group: 'teacher',
      order: 50,
      icon: 'print',
      label: 'menu.print',
      isShown: ({ app, page }) => page && app.openProblem && app.options.panels.has('statement'),
      // The menu closes first.
      run: () => setTimeout(print),
    },
  ],
  load: async () => module,
};
