import { nothing } from 'lit';
import { Translator } from '../../lib/translator.js';
import { filesOf } from '../../services/texts/problem-files.js';
import { loading } from '../../ui/widgets/status.js';
import type { FeatureContext, FeatureInstance } from '../feature.js';
import { cardView, statementView } from './card-view.js';
import { HandState } from './hand-state.js';

export { default as styles } from './by-hand.css?inline';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export function create(context: FeatureContext): FeatureInstance {
  const { app, core, overlays } = context;
  const states = new Map<string, HandState>();

  function stateOf(id: string): HandState {
    const known = states.get(id);
    if (known) return known;
    const hand = new HandState(id, core, app.progress);
    states.set(id, hand);
    void hand.start();
    return hand;
  }

  function columns() {
    const id = app.openProblem?.id;
    if (id === undefined) return nothing;
    // The problem's own board is suspended here, so it may never have asked for its texts.
    if (!filesOf(id)?.get()) return loading(context.t);
    const render = () => statementView(context.t, id);
    return cardView(context.t, stateOf(id), {
      onStatement: () =>
        overlays.openDialog({ name: 'statement', title: 'hand.statement', render }),
      onLiveBoard: () => app.showTab('problem'),
      onProgram: app.offersPrograms ? () => app.showTab('program') : undefined,
    });
  }

  return { tab: { columns } };
}
