// Where a student goes from a solved problem.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { button } from '../../ui/widgets/controls.js';

export interface NextStepProps {
  /** Undefined if no problem is left. */
  next: string | undefined;
  onStart(problem: string): unknown;
  /** Undefined where the course is not offered. */
  onCourse: (() => unknown) | undefined;
}

export function nextStepView(t: Translator, { next, onStart, onCourse }: NextStepProps) {
  const way = next
    ? html`${button('next', t.text('next.problem'), () => onStart(next), { primary: true })}
        <p class="help">${t.fullTitle(next)}</p>`
    : html`${onCourse ? button(undefined, t.text('next.course'), onCourse) : nothing}
        <p>${t.text('next.none')}</p>`;
  return html`<div class="way-on">${way}</div>`;
}
