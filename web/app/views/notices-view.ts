import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import type { Notice } from '../../services/state/notices.js';
import { button, iconButton } from '../../ui/widgets/controls.js';
import { notice } from '../../ui/widgets/status.js';

export function noticesView(
  t: Translator,
  byTopic: Record<string, Notice>,
  onDismiss: (topic: string) => void,
) {
  const item = ([topic, { text, actions = [], permanent }]: [string, Notice]) =>
    notice('key' in text ? t.text(text.key, text.args) : t.remark(text), [
      actions.map(({ label, run }) => button(undefined, t.text(label), run)),
      permanent ? nothing : iconButton('close', t.text('close'), () => onDismiss(topic)),
    ]);
  return html`<div class="notices" role="alert">${Object.entries(byTopic).map(item)}</div>`;
}
