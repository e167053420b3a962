// The teacher's page: a section for each job.
import { html, nothing } from 'lit';
import type { Key, Translator } from '../../lib/translator.js';
import { labelled, linkButton, select } from '../../ui/widgets/controls.js';
import { type IconName, icon } from '../../ui/widgets/icons.js';

const TOOLS = [
  { id: 'projector', icon: 'projector', title: 'menu.projector' },
  { id: 'print', icon: 'print', title: 'menu.print' },
  { id: 'embed', icon: 'code', title: 'embed.title' },
  { id: 'export', icon: 'download', title: 'export.title' },
] as const satisfies { id: string; icon: IconName; title: Key }[];

export type Tool = (typeof TOOLS)[number]['id'];

interface TeacherProps {
  /** The ids to choose from: the problems, and boards such as the Lab. */
  boards: string[];
  chosen: string;
  /** The problem in the example of the command. */
  commandProblem: string;
  /** Those that the chosen one has. */
  tools: Partial<Record<Tool, () => unknown>>;
  makerButton: unknown;
  variantBar: unknown;
  /** Undefined where there is no site for a link to lead to. */
  assignments: unknown;
  classTable: unknown;
  lessonUrl: string | undefined;
  /** Whether a link must leave the host's page where it is. */
  opensNewTab: boolean;
  onChoose(id: string): unknown;
  onEdit(): unknown;
}

const section = (name: string, title: string, content: unknown) =>
  html`<section class="card teacher-${name}"><h3>${title}</h3>${content}</section>`;

function lessonTools(t: Translator, props: TeacherProps) {
  const { boards, chosen, tools, onChoose, onEdit } = props;
  const tile = (tool: (typeof TOOLS)[number]) => html`<li>
    ${icon(tool.icon)}
    <button type="button" aria-describedby="tool-${tool.id}" @click=${tools[tool.id]}>${t.text(tool.title)}</button>
    <p id="tool-${tool.id}" class="help">${t.text(`teacher.${tool.id}`)}</p>
  </li>`;
  const titles = labelled(boards, (id) => t.fullTitle(id));
  return html`<div class="teacher-choice">
      ${select(t.text('teacher.problem'), titles, chosen, onChoose)} ${props.makerButton}
    </div>
    ${props.variantBar}
    <p class="help">${t.text('teacher.input')} ${linkButton(t.text('teacher.edit'), onEdit)}</p>
    <ul class="teacher-tools">${TOOLS.filter(({ id }) => tools[id]).map(tile)}</ul>`;
}

function resources(t: Translator, { lessonUrl, opensNewTab, commandProblem }: TeacherProps) {
  const lesson = html`<li>
    <a class="link" href=${lessonUrl} target=${opensNewTab ? '_blank' : nothing}>${t.text('teacher.example')}</a>
    <p class="help">${t.text('teacher.example-help')}</p>
  </li>`;
  return html`<ul class="teacher-resources">
    ${lessonUrl ? lesson : nothing}
    <li>
      <b>${t.text('teacher.command')}</b>
      <p class="help">${t.text('teacher.command-help')}</p>
      <code>seabattle judge ${commandProblem} -- ./program</code>
    </li>
  </ul>`;
}

export const teacherView = (t: Translator, props: TeacherProps) =>
  html`<div class="teacher">
    <h2>${t.text('teacher.title')}</h2>
    ${section('lesson', t.text('teacher.lesson'), lessonTools(t, props))}
    ${props.assignments ? section('assignments', t.text('assign.title'), props.assignments) : nothing}
    ${section('class', t.text('class.title'), props.classTable)}
    ${section('more', t.text('teacher.more'), resources(t, props))}
  </div>`;
