import '../../services/texts/secondary.js';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit';
import { Translator } from '../../lib/translator.js';
import type { BoardServices } from '../../services/state/board-state.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import { boardPanel } from '../../ui/board/board-panel.js';
import { findings } from '../../ui/board/findings.js';
import { openSizeDialog } from '../../ui/board/size-dialog.js';
import fleetStyles from '../../ui/fleet/fleet.css?inline';
import { openShapeDialog } from '../../ui/fleet/shape-dialog.js';
import { textCards } from '../../ui/widgets/text-cards.js';
import type { FeatureContext, FeatureInstance } from '../feature.js';
import { answerView } from './answer-view.js';
import { controlsView, lowerControlsView, pictureView } from './board-view.js';
import labStyles from './lab.css?inline';
import { LabState } from './lab-state.js';
import { modesView, setupView } from './setup-view.js';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export const styles = fleetStyles + labStyles;

export const createBoard = (stored: Partial<Snapshot>, services: BoardServices) =>
  new LabState(stored, services);

export function create(context: FeatureContext): FeatureInstance {
  const { app, overlays } = context;
  const showsAllFindings = signal(false);

  function columns(t: Translator, lab: LabState) {
    const { panels } = app.options;
    const editable = app.isEditable;
    const { error, analysis, notes } = lab.state;
    const { isStale, isLong } = lab.pending;
    const onResize = () => openSizeDialog(context, lab, true);
    const panel = boardPanel({
      panels,
      answer: answerView(t, lab),
      controls: editable ? controlsView(t, lab, onResize) : nothing,
      // The brush decides what a tap does, so it stands above the board, in view on a phone.
      controlsAbove: true,
      board: overlays.state.dialog?.showsBoard
        ? nothing
        : html`<div class="lab-board">${pictureView(t, lab, editable)}</div>`,
      underBoard:
        editable && panels.has('controls') ? lowerControlsView(t, lab, onResize) : nothing,
      details: findings(t, {
        scene: error || isStale || lab.question ? undefined : lab.scene,
        lettered: true,
        isExpanded: showsAllFindings.value,
        onToggle: () => {
          showsAllFindings.value = !showsAllFindings.value;
        },
      }),
    });
    const output = (isLong ? undefined : analysis?.output) ?? '';
    const outputFold = lab.work.mode === 'count' ? t.text('lab.all-counts') : undefined;
    const texts = {
      board: lab,
      notes,
      editable,
      outputFold,
      isOutputStale: isStale,
      onCopy: overlays.copy,
    };
    return html`${panel}
      ${panels.has('statement') && editable ? setupView(t, lab, () => openShapeDialog(context, (drawing) => lab.addShip(drawing))) : nothing}
      ${panels.has('text') ? textCards(t, texts, output) : nothing}`;
  }

  const withLab = (view: (t: Translator, lab: LabState) => unknown) => () =>
    app.state.board instanceof LabState ? view(context.t, app.state.board) : nothing;
  return {
    tab: {
      intro: withLab((t, lab) => modesView(t, lab, app.isEditable)),
      columns: withLab(columns),
      projection: withLab((t, lab) => [answerView(t, lab), pictureView(t, lab, app.isEditable)]),
    },
  };
}
