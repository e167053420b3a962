// The ways to give an assignment to students.
import './texts.js';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Translator } from '../../../lib/translator.js';
import type { Assignment } from '../../../services/assignment/assignment.js';
import { button } from '../../../ui/widgets/controls.js';
import { isLocalAddress } from './link.js';
import { summaryOf } from './list-view.js';
import { qrCode } from './qr-code.js';

interface ShareProps {
  assignment: Assignment;
  link: string;
  onCopy(text: string): unknown;
  /** Each is undefined where this copy of the page cannot make it. */
  onEmbed: (() => void) | undefined;
  onScorm: (() => void) | undefined;
}

const otherWays = (t: Translator, { onEmbed, onScorm }: ShareProps) =>
  html`<h3>${t.text('assign.other-ways')}</h3>
    <div class="actions">
      ${onEmbed ? button('code', t.text('embed.title'), onEmbed) : nothing}
      ${onScorm ? button('download', t.text('assign.scorm'), onScorm) : nothing}
    </div>`;

export function shareView(t: Translator, props: ShareProps) {
  const { assignment, link, onCopy, onEmbed, onScorm } = props;
  const code = () =>
    qrCode(link, t.text('assign.qr')) ?? html`<p class="note">${t.text('assign.no-qr')}</p>`;
  return html`<div class="assign-share">
    <div class="assign-heading">
      <b><bdi>${assignment.title}</bdi></b>
      <p class="help">${summaryOf(t, assignment)}</p>
    </div>
    <div class="assign-code">${guard([link], code)}</div>
    <div class="assign-ways">
      ${isLocalAddress(link) ? html`<p class="note">${t.text('assign.local')}</p>` : nothing}
      <input
        type="text"
        readonly
        aria-label=${t.text('assign.link')}
        .value=${link}
        @focus=${({ target }: { target: HTMLInputElement }) => target.select()}
      />
      ${button('copy', t.text('link.copy'), () => onCopy(link), { primary: true })}
      <a class="link" href=${link} target="_blank">${t.text('assign.try')}</a>
      ${onEmbed || onScorm ? otherWays(t, props) : nothing}
    </div>
  </div>`;
}
