// The "My program" tab: the student's work on one side, and the board on the other.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Screen } from '../../../app/views/screen.js';
import { inputPanel } from '../../../ui/widgets/text-cards.js';
import { stage } from '../../problem/board-view.js';
import { statement } from '../../problem/statement-view.js';
import type { Draft } from '../drafts.js';
import type { Workshop } from '../submissions.js';
import { codeCard } from './code.js';
import { guide } from './guide.js';
import { pasteCard } from './paste.js';
import { results } from './results.js';
import { framing } from './verdict.js';

export function programTab(screen: Screen, workshop: Workshop, draft: Draft | undefined) {
  const { bench, surface, options, concealed } = screen;
  const { panels } = options;
  const { asksAnswer } = bench;
  const isSetInput = workshop.aside?.subject === 'attempt';
  return html`<div class="workshop ${asksAnswer ? 'question' : ''}">
    <div class="column">
      ${draft ? codeCard(screen, workshop, draft) : pasteCard(screen, workshop)}
      ${draft ? results(screen, workshop, draft.source(screen.t)) : nothing}
      ${panels.has('statement') ? statement(screen) : nothing}
    </div>
    <div class="column">
      ${stage(screen, framing(screen, workshop, draft))}
      ${panels.has('text') && !isSetInput ? keyed(surface, html`<div class="texts">${inputPanel(screen)}</div>`) : nothing}
      ${panels.has('guide') && !(asksAnswer && concealed) ? guide(screen, workshop) : nothing}
    </div>
  </div>`;
}
