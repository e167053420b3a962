// The form that makes an assignment's SCORM zip.
import { html, nothing } from 'lit';
import type { Translator } from '../../../lib/translator.js';
import { type LanguageId, runtimeName } from '../../../services/runner/languages/index.js';
import { button, checkbox } from '../../../ui/widgets/controls.js';
import { refusalView } from '../../../ui/widgets/refusal.js';
import { activity, loading } from '../../../ui/widgets/status.js';
import type { ScormState } from './scorm-state.js';

export interface ScormProps {
  form: ScormState;
  /** The title of an interactive problem of the assignment, for which there is no results file. */
  interactive: string | undefined;
  onSave(): void;
}

const megabytes = (t: Translator, bytes: number) =>
  t.text('scorm-zip.megabytes', { size: t.decimal(bytes / 1e6, 1) });

function runtimeChoice(t: Translator, { form, interactive }: ScormProps) {
  const { available, runtimes } = form;
  const row = (id: LanguageId) => {
    const added = megabytes(t, form.bytesWith([id]) - form.bytesWith([]));
    const label = html`<span>${runtimeName(id)}</span><span class="help">+${added}</span>`;
    return checkbox(label, runtimes.includes(id), () => form.toggle(id));
  };
  const isNone = runtimes.length === 0;
  return html`<div class="field" role="group" aria-labelledby="scorm-runtimes">
    <span id="scorm-runtimes">${t.text('scorm-zip.runtimes')}</span>
    <div>${available.map(row)}</div>
    <p class="help">${t.text(isNone ? 'scorm-zip.no-runtime' : 'scorm-zip.other-languages')}</p>
    ${isNone && interactive ? html`<p class="note">${t.text('scorm-zip.needs-runtime', { title: interactive })}</p>` : nothing}
  </div>`;
}

function saveControls(t: Translator, { form, onSave }: ScormProps) {
  const { progress } = form.state;
  const size = megabytes(t, form.bytesWith(form.runtimes));
  return html`<div class="field">
      <b class="scorm-size" role="status">${t.text('scorm-zip.size', { size })}</b>
      <p class="help">${t.text('scorm-zip.upload-limit')}</p>
    </div>
    ${
      progress === undefined
        ? button('download', t.text('scorm-zip.save'), onSave, { primary: true })
        : button('stop', t.text('stop'), () => form.stop())
    }
    ${progress === undefined ? nothing : activity(t.text('scorm-zip.working'), progress)}`;
}

export function scormView(t: Translator, props: ScormProps) {
  const { form } = props;
  const { list, refusal } = form.state;
  const noList = refusal
    ? button(undefined, t.text('scorm-zip.retry'), () => form.loadList())
    : loading(t);
  return html`<div class="teacher-form scorm">
    <p>${t.text('scorm-zip.help')}</p>
    ${list ? [runtimeChoice(t, props), saveControls(t, props)] : noList} ${refusalView(t, refusal)}
    <p class="note">${t.text('scorm-zip.trust')}</p>
    <p class="help">${t.text('scorm-zip.not-tried')}</p>
  </div>`;
}
