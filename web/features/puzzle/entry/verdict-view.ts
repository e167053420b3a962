// Whether the entered puzzle has no, one or several solutions.
import { html, nothing } from 'lit';
import type { Contradiction } from '../../../../wasm/solitaire-types.js';
import type { Translator } from '../../../lib/translator.js';
import type { PendingAnswer } from '../../../services/state/pending-answer.js';
import { columnName } from '../../../ui/board/coordinates.js';
import type { PuzzleHighlight } from '../../../ui/puzzle/index.js';
import { button, iconButton, linkButton } from '../../../ui/widgets/controls.js';
import { icon } from '../../../ui/widgets/icons.js';
import { activity } from '../../../ui/widgets/status.js';
import type { Findings } from './check-state.js';

export interface VerdictProps {
  findings: Findings;
  pending: PendingAnswer['state'];
  missingSums: number;
  onCount(): void;
  onStop(): void;
  onRetry(): void;
  /** Present if the puzzle can be played. */
  onPlay: (() => void) | undefined;
}

const STANDINGS = [
  ['none', 'warning'],
  ['one', 'check'],
  ['several', 'info'],
] as const;

export function highlightOf({ check, conflict }: Findings): PuzzleHighlight | undefined {
  if (check?.differences) return { kind: 'deduction', causes: check.differences };
  if (!check?.contradiction) return conflict && { kind: 'mistake', causes: conflict };
  const { cells, rows, columns } = check.contradiction;
  return { kind: 'mistake', causes: cells, rows, columns };
}

/** The core numbers the columns, and this grid letters them. */
function contradictionText(t: Translator, { message }: Contradiction): string {
  const { column } = message.args;
  const named = column ? { column: columnName(t, Number(column) - 1) } : undefined;
  return t.message({ ...message, args: { ...message.args, ...named } });
}

function explanation(t: Translator, { check, conflict }: Findings): string {
  if (check?.contradiction) return contradictionText(t, check.contradiction);
  if (check?.differences) return t.text('entry.differences');
  if (!conflict) return '';
  if (conflict.length === 0) return t.text('entry.conflict.sums');
  return t.text(conflict.length === 1 ? 'entry.conflict.clue' : 'entry.conflict.clues');
}

function findingsView(t: Translator, { findings, pending, onCount }: VerdictProps) {
  const { check, count } = findings;
  if (!check) return nothing;
  const [standing, badge] = STANDINGS[check.solutions];
  const canCount = standing === 'several' && count === undefined && pending.phase === 'none';
  const headline = count ? t.text('entry.count', { count }) : t.text(`entry.${standing}`);
  const reason = explanation(t, findings);
  return html`<b data-solutions=${standing}>${icon(badge)}${headline}</b>
    ${reason ? html`<p>${reason} ${canCount ? linkButton(t.text('entry.count-all'), onCount) : nothing}</p>` : nothing}`;
}

function workView(t: Translator, { findings, pending, onStop, onRetry }: VerdictProps) {
  if (pending.phase === 'slow') {
    const task = findings.check?.solutions === 2 ? 'counting' : 'checking';
    return html`<div class="entry-work">
      ${activity(t.text(`entry.${task}`), pending.done)} ${iconButton('stop', t.text('stop'), onStop)}
    </div>`;
  }
  if (pending.phase !== 'stopped' && !findings.failure) return nothing;
  return html`<p class="help">
    ${findings.failure ? t.remark(findings.failure) : t.text('stopped')}
    ${linkButton(t.text('entry.retry'), onRetry)}
  </p>`;
}

export function verdictView(t: Translator, props: VerdictProps) {
  const { onPlay, missingSums } = props;
  // A screen reader is spared the count of missing sums after each digit.
  return html`<div class="entry-end">
    ${button('play', t.text('entry.play'), () => onPlay?.(), { primary: true, disabled: !onPlay })}
    <div role="status">${findingsView(t, props)}</div>
    ${missingSums > 0 ? html`<p class="help">${t.text('entry.missing', { count: missingSums })}</p>` : nothing}
    ${workView(t, props)}
  </div>`;
}
