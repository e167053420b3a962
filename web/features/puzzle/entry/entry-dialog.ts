// The dialog in which a puzzle from a magazine is entered and checked.
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit';
import type { FullPuzzle } from '../../../../wasm/solitaire-types.js';
import { Translator } from '../../../lib/translator.js';
import { linkButton } from '../../../ui/widgets/controls.js';
import type { FeatureContext } from '../../feature.js';
import { CheckState } from './check-state.js';
import { cluesView } from './clues-view.js';
import { isBlank, missingSums, puzzleOf, visiblePart } from './draft.js';
import { EntryState } from './entry-state.js';
import { rulesView } from './rules-view.js';
import { sumFields } from './sum-fields.js';
import { LONGEST_TEXT, textView } from './text-view.js';
import type texts from './texts/en.json';
import { highlightOf, verdictView } from './verdict-view.js';

export { default as entryStyles } from './entry.css?inline';

declare module '../../../lib/translator.js' {
  interface TextFiles {
    entry: typeof texts;
  }
}

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

type Host = Pick<FeatureContext, 'app' | 'core' | 'overlays' | 'root' | 't'>;

export interface EntryProps {
  onPlay(puzzle: FullPuzzle): unknown;
}

const DIALOG = 'entry';

/** An element keeps its brush between openings. */
const entries = new WeakMap<object, EntryState>();

function createView(host: Host, entry: EntryState, checks: CheckState, { onPlay }: EntryProps) {
  const sumField = sumFields({
    root: host.root,
    draft: () => entry.draft,
    lengths: () => checks.state.lengths,
    onSum: (axis, index, sum) => entry.setSum(axis, index, sum),
    onText(text) {
      entry.typeText(text.slice(0, LONGEST_TEXT));
      void entry.readText();
    },
  });

  function toolsView(t: Translator) {
    const { notes } = entry.state;
    const isUnsaved = host.app.options.remember && entry.isUnsaved;
    return html`${notes.map((note) => html`<p class="help">${t.remark(note)}</p>`)}
      ${isUnsaved ? html`<p class="refusal">${t.text('entry.unsaved')}</p>` : nothing}
      <div class="entry-tools">
        ${linkButton(t.text('entry.text'), () => entry.showTextBox(true))}
        ${entry.replaced ? linkButton(t.text('entry.restore'), () => entry.restore()) : nothing}
        ${isBlank(entry.draft) ? nothing : linkButton(t.text('control.clear'), () => entry.clear())}
      </div>`;
  }

  return () => {
    const { t } = host;
    const { draft } = entry;
    const { brush, isFleetTyped, isPasting, textError } = entry.state;
    const { findings, isCurrent, lengths, fleetError } = checks.state;
    const puzzle = puzzleOf(draft);
    if (isPasting) {
      return textView(t, {
        text: draft.text,
        error: textError,
        onType: (text) => entry.typeText(text),
        onRead: () => entry.readText(),
        onBack: () => entry.showTextBox(false),
      });
    }
    const rules = rulesView(t, {
      draft,
      isFleetTyped,
      lengths,
      fleetError,
      onResize: (axis, length) => entry.resize(axis, length),
      onChooseFleet: (preset) => entry.chooseFleet(preset),
      onTypeFleet: (fleet) => entry.typeFleet(fleet),
    });
    const clues = cluesView(t, {
      draft,
      brush,
      highlight: highlightOf(findings),
      sumView: (axis, index) => sumField(t, axis, index),
      onBrush: (clue) => entry.chooseBrush(clue),
      onPress: (cell) => entry.toggleClue(cell),
      onClue: (cell, clue) => entry.setClue(cell, clue),
    });
    const verdict = verdictView(t, {
      findings,
      pending: checks.pending.state,
      missingSums: missingSums(draft),
      onCount: () => puzzle && isCurrent && checks.countAll(puzzle),
      onStop: () => checks.stop(),
      onRetry: () => checks.retry(),
      onPlay:
        puzzle && isCurrent && findings.check?.solutions
          ? () => {
              // The puzzle would wait in the core's queue behind a count.
              if (checks.pending.isStale) checks.stop();
              onPlay({ ...puzzle, fleet: lengths.join(' ') });
            }
          : undefined,
    });
    return html`${rules} ${clues} ${toolsView(t)} ${verdict}`;
  };
}

export function openEntryDialog(host: Host, props: EntryProps): void {
  const { app, core, overlays, root } = host;
  const entry = entries.get(app) ?? new EntryState(core, app.storage);
  entries.set(app, entry);
  const checks = new CheckState(core);
  overlays.openDialog({
    name: DIALOG,
    title: 'entry.title',
    render: createView(host, entry, checks, props),
    onDrop: ([file]) => file && entry.readText(file),
  });

  // The control that had the focus goes with the view that it was in.
  const focusView = () =>
    root.querySelector<HTMLElement>('.dialog-entry :is(textarea, .entry-end .primary)')?.focus();
  let wasPasting = entry.state.isPasting;
  const stops = [
    computed(() => JSON.stringify(visiblePart(entry.draft))).subscribe(() =>
      checks.check(entry.draft.fleet, puzzleOf(entry.draft)),
    ),
    computed(() => entry.state.isPasting).subscribe((isPasting) => {
      if (isPasting !== wasPasting) requestAnimationFrame(focusView);
      wasPasting = isPasting;
    }),
    computed(() => overlays.state.dialog?.name === DIALOG).subscribe((isOpen) => {
      if (isOpen) return;
      checks.stop();
      for (const stop of stops) stop();
    }),
  ];
}
