// A bot in a language that the page cannot run is judged by the command.
import { html } from 'lit';
import type { Reason } from '../../../lib/reason.js';
import type { Translator } from '../../../lib/translator.js';
import { iconButton } from '../../../ui/widgets/controls.js';
import { refusalView } from '../../../ui/widgets/refusal.js';
import { textBox } from '../../../ui/widgets/text-cards.js';

interface CommandProps {
  id: string;
  codingChoices: unknown;
  /** Why a results file that was dropped here was not taken. */
  refusal: Reason | undefined;
  onCopy(text: string): unknown;
}

export function commandView(t: Translator, { id, codingChoices, refusal, onCopy }: CommandProps) {
  const command = `seabattle judge ${id} -- ./bot`;
  const copyButton = iconButton('copy', t.text('bot.command.copy'), () => onCopy(command));
  return html`<div class="attempt card">
    <div class="card-title">${codingChoices}</div>
    <p class="help">${t.text('bot.command')}</p>
    ${textBox(t, t.text('bot.command.title'), command, copyButton)}
    <p class="help">${t.text('bot.command.help')}</p>
    ${refusalView(t, refusal)}
  </div>`;
}
