// "My program": writing, running and submitting a program, with hints and the editorial.
import { findOutputFile } from '../../services/judge/output-file-kind.js';
import { LANGUAGES } from '../../services/runner/languages/index.js';
import type { Feature } from '../feature.js';
import type { create } from './feature.js';
import type labels from './labels/en.json';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    program: typeof labels & typeof texts;
  }
}

const isProgram = ({ name }: File) =>
  Object.values(LANGUAGES).some(({ extensions }) =>
    name.toLowerCase().endsWith(`.${extensions[0]}`),
  );

export const program: Feature<ReturnType<typeof create>> = {
  id: 'program',
  tab: {
    label: 'tab.program',
    shortLabel: 'tab.program.short',
    isOffered: (app) => app.offeredProblems.length > 0 && app.options.panels.has('program'),
  },
  menu: [
    {
      group: 'student',
      order: 30,
      icon: 'cloud',
      label: 'menu.offline',
      isShown: ({ page }) => page && !page.isSingleFile,
      run: (feature) => feature.openOfflineDialog(),
    },
  ],
  files: {
    accepts: async (files, app) =>
      (app.state.tab === 'program' && files.slice(0, 1).some(isProgram)) ||
      (app.offersPrograms && (await findOutputFile(files)) !== undefined),
    open: (feature, files) => feature.openFiles(files),
  },
  load: () => import('./feature.js'),
};
