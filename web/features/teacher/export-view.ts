// "For your own judge": a problem or a contest as a package, or the tests alone.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { LOCALES, type Locale, type Translator } from '../../lib/translator.js';
import { button, checkbox, choices, iconButton, labelled } from '../../ui/widgets/controls.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import { activity } from '../../ui/widgets/status.js';
import { type ExportKind, type ExportState, ROOMY_MEGABYTES } from './export-state.js';
import { problemChecklist } from './problem-checklist.js';

const FORMAT_NAMES = { icpc: 'ICPC', polygon: 'Polygon' };

const NAMINGS = [
  ['testlib', 'testlib', '01, 01.a'],
  ['ejudge', 'ejudge', '001.dat, 001.ans'],
  ['icpc', 'ICPC', 'data/secret/*.in, *.ans'],
] as const;

export interface ExportedProblem {
  id: string;
  title: string;
  manyAnswers: boolean;
  megabytes: number;
}

const textInput = (id: string, value: string, onInput: (value: string) => void) =>
  html`<input
    id=${id}
    type="text"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    .value=${live(value)}
    @input=${({ target }: { target: HTMLInputElement }) => onInput(target.value)}
  />`;

function problemList(t: Translator, form: ExportState, offered: ExportedProblem[]) {
  const { problems, title } = form.state.choice;
  const isContest = problems.length > 1;
  const summary =
    problems.length === 1
      ? offered.find(({ id }) => id === problems[0])?.title
      : t.text('export.ticked', { count: problems.length });
  const contestTitle = html`<div class="field">
    <label for="export-title">${t.text('export.contest-title')}</label>
    ${textInput('export-title', title, (title) => form.choose({ title }))}
  </div>`;
  return html`<div class="field">
      <span>${t.text('export.problems')}</span>
      <details class="export-problems"><summary>${summary}</summary>${problemChecklist(offered, problems, (id) => form.toggleProblem(id))}</details>
      ${offered.length > 1 ? html`<p class="help">${t.text('export.problems-help')}</p>` : nothing}
    </div>
    ${isContest ? contestTitle : nothing}`;
}

function formatChoice(t: Translator, form: ExportState) {
  const { format } = form.state.choice;
  const formats = labelled(['icpc', 'polygon'], (each) =>
    t.text('export.package', { format: FORMAT_NAMES[each] }),
  );
  return html`<div class="field">
    ${choices(t.text('export.format'), formats, format, (chosen) => form.setFormat(chosen))}
    <p class="help">${t.text(`export.format.${format}`)}</p>
  </div>`;
}

function languageChoice(t: Translator, form: ExportState) {
  const { format, languages } = form.state.choice;
  const option = (locale: Locale) =>
    checkbox(html`<span lang=${locale}>${LOCALES[locale]}</span>`, languages.includes(locale), () =>
      form.toggleLanguage(locale),
    );
  const lacksRussian = format === 'polygon' && !languages.includes('ru');
  return html`<div class="field" role="group" aria-labelledby="export-languages">
    <span id="export-languages">${t.text('export.languages')}</span>
    <div class="export-languages">${(Object.keys(LOCALES) as Locale[]).map(option)}</div>
    ${lacksRussian ? html`<p class="note">${t.text('export.no-russian')}</p>` : nothing}
  </div>`;
}

const seedField = (t: Translator, form: ExportState) =>
  html`<div class="field">
    <label for="export-seed">${t.text('export.seed')}</label>
    <div class="export-seed">
      ${textInput('export-seed', form.state.choice.seed, (seed) => form.choose({ seed }))}
      ${iconButton('dice', t.text('export.new-seed'), () => form.drawSeed())}
    </div>
    <p class="help">${t.text('export.seed-help')}</p>
  </div>`;

function limits(t: Translator, form: ExportState, offered: ExportedProblem[]) {
  const { hasPoints, minMegabytes, problems } = form.state.choice;
  const ticked = offered.filter(({ id }) => problems.includes(id));
  const least = Math.min(...ticked.map(({ megabytes }) => megabytes));
  const toggleMemory = () => form.choose({ minMegabytes: minMegabytes ? 0 : ROOMY_MEGABYTES });
  const memory = t.text('export.memory', { least, size: ROOMY_MEGABYTES });
  return html`<div class="field">
    ${checkbox(t.text('export.points'), hasPoints, () => form.choose({ hasPoints: !hasPoints }))}
    ${least < ROOMY_MEGABYTES ? checkbox(memory, minMegabytes > 0, toggleMemory) : nothing}
  </div>`;
}

/** The progress or the error of one kind of job, for under its buttons. */
function status(t: Translator, { state: { job, refusal } }: ExportState, kind: ExportKind) {
  return [
    job?.kind === kind ? activity(t.text('export.working'), job.done) : nothing,
    refusalView(t, refusal?.kind === kind ? refusal.reason : undefined),
  ];
}

// One template for both states, so that the button keeps the focus.
function saveButton(t: Translator, form: ExportState) {
  const { job, choice } = form.state;
  const label = t.text(choice.problems.length > 1 ? 'export.save-contest' : 'export.save');
  return job
    ? button('stop', t.text('stop'), () => form.stop())
    : button('download', label, () => form.savePackage(), { primary: true });
}

function plainTests(t: Translator, form: ExportState, offered: ExportedProblem[]) {
  const { job, choice } = form.state;
  const only = choice.problems.length === 1 && offered.find(({ id }) => id === choice.problems[0]);
  const content = ({ id, title, manyAnswers }: ExportedProblem) =>
    html`<p class="help">${t.text('export.tests-help', { title })}</p>
      ${manyAnswers ? html`<p class="note">${t.text('export.many-answers')}</p>` : nothing}
      <ul class="rows">
        ${NAMINGS.map(([naming, name, example]) => html`<li><code>${example}</code>${button('download', name, () => form.saveTests(id, naming), { disabled: !!job })}</li>`)}
      </ul>`;
  return html`<details class="export-fold export-tests">
    <summary>${t.text('export.tests')}</summary>
    ${only ? content(only) : html`<p class="help">${t.text('export.tests-one')}</p>`}
    ${status(t, form, 'tests')}
  </details>`;
}

export const exportView = (t: Translator, form: ExportState, offered: ExportedProblem[]) =>
  html`<div class="teacher-form export">
    ${formatChoice(t, form)} ${problemList(t, form, offered)} ${languageChoice(t, form)}
    ${seedField(t, form)} ${limits(t, form, offered)}
    <div class="export-save">${saveButton(t, form)} ${status(t, form, 'package')}</div>
    ${plainTests(t, form, offered)}
  </div>`;
