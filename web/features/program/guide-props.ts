// The props of the hints, the editorial and the model.
import { languageFor } from '../../services/runner/languages/index.js';
import { currentStep } from '../../ui/board/replay-bar.js';
import type { GuideProps } from './guide-view.js';
import { reveal } from './reveal.js';
import type { TabProps } from './tab-props.js';

export function guideProps({ app, program, submissions, root, ...props }: TabProps): GuideProps {
  const problem = submissions.inView;
  const { id, scene, replay } = problem;
  const { isTracing } = problem.state;
  const { editorial, modelLanguage = languageFor(app.coding) } = program.state;
  const { hints = true, editorials = true } = app.assignment.current?.assignment ?? {};
  return {
    id,
    hints: app.progress.get(id).hints,
    closed: { hints: !hints, editorial: !editorials },
    isLocked: problem.isConcealed || !editorials,
    isOpen: editorial === id,
    canTrace: !problem.state.error,
    isTracing,
    step: isTracing && scene ? currentStep(scene, replay) : undefined,
    language: modelLanguage,
    scriptUrl: props.scriptUrl,
    onHint: () => app.progress.revealHint(id),
    onOpen(isOpen) {
      if (isOpen) app.progress.markEditorialOpened(id);
      program.showEditorial(isOpen ? id : undefined);
    },
    onLanguage: (language) => program.setModelLanguage(language),
    onTrace() {
      problem.setTracing(true);
      reveal(root, '.program-columns', 'start');
    },
    onCopy: props.onCopy,
  };
}
