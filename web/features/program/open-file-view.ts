import { html, nothing } from 'lit';
import { chooseFile } from '../../lib/files.js';
import type { Translator } from '../../lib/translator.js';
import type { Refusal } from '../../services/state/refusal.js';
import { iconButton } from '../../ui/widgets/controls.js';
import { refusalView } from '../../ui/widgets/refusal.js';

/** For a card's title. A refusal floats under the button, so that nothing moves, until it is closed. */
export const openFileButton = (
  t: Translator,
  label: string,
  refusal: Refusal,
  onFile: (file: File) => unknown,
) =>
  html`${iconButton('open', label, () => chooseFile(onFile))}
    <div class="file-refusal">
      ${refusalView(t, refusal.reason)}
      ${refusal.reason ? iconButton('close', t.text('close'), () => refusal.withdraw()) : nothing}
    </div>`;
