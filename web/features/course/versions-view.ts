// Versions of a draft, a program or an output: in the history, and in an import's conflicts.
import { html, nothing } from 'lit';
import { tryParse } from '../../lib/schemas.js';
import type { Translator } from '../../lib/translator.js';
import type { Work } from '../../services/progress/versions.js';
import { VERSIONS_KEPT } from '../../services/progress/work-history.js';
import { LANGUAGES, sourceSchema } from '../../services/runner/languages/index.js';
import type { SnapshotFormat } from '../../services/storage/snapshot.js';
import { button, iconButton } from '../../ui/widgets/controls.js';
import { textBox } from '../../ui/widgets/text-cards.js';
import type { Listed } from './history.js';
import type { Conflict, Side } from './merge.js';

const SIDES = ['device', 'file'] as const;

/** The source that came with a results file. No editor holds it, so it can only be copied. */
const isOtherLanguage = (work: Work) => work.kind === 'program' && work.coding === 'other';

function nameOf(t: Translator, work: Work): string {
  if (work.kind !== 'program') return t.text(`version.${work.kind}`);
  const source = tryParse(sourceSchema, work);
  const otherName = isOtherLanguage(work) ? t.text('version.other') : work.coding;
  const language = source ? LANGUAGES[source.coding].name : otherName;
  const { verdict } = work;
  return verdict ? t.text('version.submitted', { language, verdict }) : language;
}

function textOf(work: Work, snapshots: SnapshotFormat): string {
  if (work.kind === 'draft') return snapshots.textOf(work.draft);
  return work.kind === 'program' ? work.code : work.output;
}

/** An output means little without its input. */
const inputOf = (t: Translator, work: Work) =>
  work.kind === 'output' ? textBox(t, t.text('input'), work.input) : nothing;

interface HistoryProps {
  versions: Listed[];
  snapshots: SnapshotFormat;
  onRestore(work: Work): unknown;
  onCopy(text: string): unknown;
}

export function historyView(t: Translator, { versions, snapshots, ...props }: HistoryProps) {
  const row = (version: Listed) => {
    const text = textOf(version, snapshots);
    const { time } = version;
    const heading = html`${time ? html`<small>${t.dateTime(time)}</small>` : nothing}
      ${iconButton('copy', t.text('history.copy'), () => props.onCopy(text))}
      ${isOtherLanguage(version) ? nothing : button('undo', t.text('history.restore'), () => props.onRestore(version))}`;
    return html`<li>${textBox(t, nameOf(t, version), text, heading)} ${inputOf(t, version)}</li>`;
  };
  return html`<p class="help">${t.text('history.help', { count: VERSIONS_KEPT })}</p>
    <ol class="work-versions">${versions.map(row)}</ol>`;
}

interface ConflictsProps {
  conflicts: Conflict[];
  snapshots: SnapshotFormat;
  titleOf(problem: string): string;
  onChoose(winner: Side): void;
}

export function conflictsView(t: Translator, props: ConflictsProps) {
  const { conflicts, snapshots, titleOf, onChoose } = props;
  const row = (conflict: Conflict) => html`<li>
    <h3>${titleOf(conflict.file.problem)} · ${nameOf(t, conflict.file)}</h3>
    <div class="text-boxes">
      ${SIDES.map((side) => textBox(t, t.text(`import.in-${side}`), textOf(conflict[side], snapshots)))}
    </div>
    ${inputOf(t, conflict.file)}
  </li>`;
  return html`<p>${t.text('import.conflict')}</p>
    <ol class="work-versions">${conflicts.map(row)}</ol>
    <div class="actions import-choice">
      ${SIDES.map((side) => button(undefined, t.text(`import.keep-${side}`), () => onChoose(side)))}
    </div>`;
}
