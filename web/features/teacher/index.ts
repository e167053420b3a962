// For teachers: embed code, checking a class's homework, and the tests as files.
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
  menu: [
    {
      group: 'teacher',
      order: 10,
      icon: 'code',
      label: 'menu.embed',
      isShown: ({ app, page }) => page && !page.isSingleFile && !app.isConcealed,
      run: (feature) => feature.openEmbed(),
    },
    {
      group: 'teacher',
      order: 20,
      icon: 'table',
      label: 'menu.class',
      isShown: ({ app }) => app.offersPrograms && !app.options.exercise,
      run: (feature) => feature.openClass(),
    },
    {
      group: 'teacher',
      order: 30,
      icon: 'download',
      label: 'menu.tests',
      isShown: ({ app }) => app.offersPrograms && app.openProblem && !app.isConcealed,
      run: (feature) => feature.openTestFiles(),
    },
  ],
  files: {
    accepts: async (files, app) =>
      app.offersPrograms &&
      !app.options.exercise &&
      (await Promise.all(files.map(kindOfArchive))).some(Boolean),
    open: (feature, files) => feature.openClass(files),
  },
  load: () => import('./feature.js'),
};
