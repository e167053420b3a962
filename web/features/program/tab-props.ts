import type { Downloads } from '../../services/runner/runtimes.js';
import type { AppState } from '../../services/state/app-state.js';
import type { ProblemPanels } from '../feature.js';
import type { ProgramState } from './program-state.js';
import type { Submissions } from './submissions.js';

export interface TabProps {
  app: AppState;
  program: ProgramState;
  submissions: Submissions;
  downloads: Downloads;
  panels: ProblemPanels;
  root: ParentNode;
  scriptUrl: string | undefined;
  onCopy(text: string): unknown;
}
