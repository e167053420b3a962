import { html } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { icon } from '../../ui/widgets/icons.js';

export interface QuestionProps {
  id: string;
  statement: unknown;
  isOpen: boolean;
  onOpen(isOpen: boolean): void;
}

/**
 * The question, and the statement, which is folded unless there is room for it beside the work.
 * A `<details>` could not be opened by a container query.
 */
export const questionView = (t: Translator, { id, statement, isOpen, onOpen }: QuestionProps) =>
  html`<section class="task ${isOpen ? '' : 'folded'}" aria-label=${t.text('task.statement')} tabindex="0">
    <p class="problem-question">${t.problem(id, 'question')}</p>
    <button type="button" class="link task-toggle" aria-expanded=${isOpen} @click=${() => onOpen(!isOpen)}>
      ${t.text('task.statement')}${icon('down')}
    </button>
    ${statement}
  </section>`;
