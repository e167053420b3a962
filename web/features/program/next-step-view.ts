// Where a student goes from a solved problem.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { button } from '../../ui/widgets/controls.js';

export interface NextStepProps {
  /** Undefined if no problem is left. */
  next: { title: string; onStart(): unknown } | undefined;
  /** Its page then stands in the course's place. */
  isAssignment: boolean;
  /** Undefined where the course is not offered. */
  onCourse: (() => unknown) | undefined;
}

export function nextStepView(t: Translator, { next, isAssignment, onCourse }: NextStepProps) {
  const way = next
    ? html`${button('next', t.text('next.problem'), next.onStart, { primary: true })}
        <p class="help">${next.title}</p>`
    : html`${onCourse ? button(undefined, t.text(isAssignment ? 'next.assignment' : 'next.course'), onCourse) : nothing}
        <p>${t.text('next.none')}</p>`;
  return html`<div class="way-on">${way}</div>`;
}
