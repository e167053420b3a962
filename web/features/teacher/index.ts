// The teacher's page: a problem for a lesson, assignments, and checking a class's homework.
import { kindOfArchive } from '../../services/progress/archive-kind.js';
import type { Feature } from '../feature.js';
import type { create } from './feature.js';
import type labels from './labels/en.json';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    teacher: typeof labels & typeof texts;
  }
}

export const teacher: Feature<ReturnType<typeof create>> = {
  id: 'teacher',
  tab: { label: 'teacher.title', isOffered: (app) => app.offers('teacher'), isInMenu: true },
  menu: [
    {
      group: 'app',
      order: 20,
      icon: 'person',
      label: 'teacher.title',
      isShown: ({ app }) => app.offers('teacher'),
      run: (feature) => feature.open(),
    },
  ],
  files: {
    accepts: async (files, app) =>
      app.state.tab === 'teacher' ||
      (app.offersPrograms &&
        !app.options.exercise &&
        app.options.assignment === undefined &&
        (await Promise.all(files.map(kindOfArchive))).some(Boolean)),
    open: (feature, files) => feature.addClassFiles(files),
  },
  load: () => import('./feature.js'),
};
