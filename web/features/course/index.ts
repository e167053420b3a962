// The course, and the student's progress through it.
import { kindOfArchive } from '../../services/progress/archive-kind.js';
import type { Feature } from '../feature.js';
import type { create } from './feature.js';
import { versionsOnOffer } from './history.js';
import type labels from './labels/en.json';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    course: typeof labels & typeof texts;
  }
}

export const course: Feature<ReturnType<typeof create>> = {
  id: 'course',
  tab: {
    label: 'tab.course',
    assignmentLabel: 'tab.assignment',
    isOffered: (app) => app.offers('course'),
  },
  menu: [
    {
      group: 'board',
      order: 35,
      icon: 'history',
      label: 'menu.history',
      isShown: ({ app, page }) =>
        !app.options.readonly && versionsOnOffer(app, page?.drafts).length > 0,
      run: (feature) => feature.openHistory(),
    },
    {
      group: 'student',
      order: 10,
      icon: 'flag',
      label: 'menu.progress',
      isShown: ({ app }) => app.offersPrograms,
      run: (feature) => feature.openProgress(),
    },
    {
      group: 'student',
      order: 20,
      icon: 'send',
      label: 'menu.hand-in',
      isShown: ({ app }) => app.offersPrograms,
      run: (feature) => feature.openHandIn(),
    },
    {
      group: 'student',
      order: 40,
      icon: 'person',
      label: 'menu.new-student',
      isShown: ({ app, page }) => page && !app.offers('course'),
      run: (feature) => feature.openNewStudent(),
    },
  ],
  files: {
    async accepts([file, another], app) {
      const kind = app.offersPrograms && file && !another && (await kindOfArchive(file));
      // Elsewhere a hand-in goes to the class table.
      return kind === 'progress' || (kind === 'homework' && app.assignment.isSet);
    },
    open: (feature, [file]) => feature.importProgress(file),
  },
  load: () => import('./feature.js'),
};
