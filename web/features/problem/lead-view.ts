// What a newcomer reads first: the question, and the ways on from it.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { button, linkButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import './texts.js';

export interface Fold {
  isOpen: boolean;
  onToggle(): void;
}

export interface NextStep {
  /** `program-input` is for a problem that has no field, and `bot` for an interactive one. */
  kind: 'program' | 'program-input' | 'bot' | 'problem';
  onPress(): unknown;
}

export interface LeadProps {
  /** Absent, with the question, where the statement is not shown. */
  statement: Fold | undefined;
  byHand: { solved: number; boards: number; onOpen(): unknown } | undefined;
  nextStep: NextStep | undefined;
}

export const questionView = (t: Translator, id: string) =>
  html`<p class="problem-question">${t.problem(id, 'question')}</p>`;

/** The styles hide it, and show what it folds, where there is room. */
export const foldButton = (name: 'statement' | 'texts', label: string, fold: Fold) =>
  html`<button type="button" class="unfold unfold-${name}" aria-expanded=${fold.isOpen} @click=${fold.onToggle}>
    <span>${label}</span>${icon('down')}
  </button>`;

function byHandLink(t: Translator, { solved, boards, onOpen }: NonNullable<LeadProps['byHand']>) {
  return html`<span class="by-hand-link">
    ${icon(solved >= boards ? 'check' : 'pencil')}
    ${linkButton(t.text('lead.by-hand', { solved, boards }), onOpen)}
  </span>`;
}

function nextStepView(t: Translator, { kind, onPress }: NextStep) {
  const name = kind === 'problem' ? 'next' : 'code';
  return html`<div class="next-step">
    ${button(name, t.text(`lead.next.${kind}`), onPress, { primary: true })}
  </div>`;
}

export function leadView(t: Translator, id: string, { statement, byHand, nextStep }: LeadProps) {
  if (!statement && !byHand && !nextStep) return nothing;
  return html`<div class="problem-lead">
    <div class="lead-text">
      ${statement ? questionView(t, id) : nothing}
      <div class="lead-links">
        ${statement ? foldButton('statement', t.text('lead.statement'), statement) : nothing}
        ${byHand ? byHandLink(t, byHand) : nothing}
      </div>
    </div>
    ${nextStep ? nextStepView(t, nextStep) : nothing}
  </div>`;
}
