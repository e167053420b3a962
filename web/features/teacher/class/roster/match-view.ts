// The works that the roster does not settle, each with a list of the students to choose from.
import { html, nothing } from 'lit';
import type { Translator } from '../../../../lib/translator.js';
import { select } from '../../../../ui/widgets/controls.js';
import { type Match, type NamedWork, NOT_IN_ROSTER } from './matching.js';
import type { RosterStudent } from './roster.js';
import './texts.js';

/** No student's key is this. */
const UNDECIDED = '?';

export interface MatchProps<Work> {
  matches: ReadonlyMap<Work, Match>;
  students: readonly RosterStudent[];
  /** `key` is a student's or `NOT_IN_ROSTER`. Undefined takes the choice back. */
  onChoose(work: Work, key: string | undefined): void;
}

function studentOption({ key, name, id, email }: RosterStudent) {
  const tag = id ?? email;
  return [key, tag ? `${name} (${tag})` : name] as const;
}

function cause(t: Translator, { candidates: { length: count } }: Match): string {
  if (count === 0) return t.text('roster.match.none');
  return count === 1 ? t.text('roster.match.contested') : t.text('roster.match.many', { count });
}

export function matchView<Work extends NamedWork>(t: Translator, props: MatchProps<Work>) {
  const { matches, students, onChoose } = props;
  const listed = [...matches].filter(([, { student, isChosen }]) => isChosen || !student);
  if (students.length === 0 || listed.length === 0) return nothing;
  const taken = new Set([...matches.values()].map(({ student }) => student));
  const row = ([work, match]: [Work, Match]) => {
    const { student, candidates, isChosen } = match;
    // The likeliest come first: the candidates, and then those who have no work yet.
    const ordered = new Set([
      ...candidates,
      ...students.filter((each) => !taken.has(each)),
      ...students,
    ]);
    const options = [
      [UNDECIDED, t.text('roster.match.choose')] as const,
      ...[...ordered].map(studentOption),
      [NOT_IN_ROSTER, t.text('roster.match.nobody')] as const,
    ];
    const chosen = isChosen ? (student?.key ?? NOT_IN_ROSTER) : UNDECIDED;
    const label = t.text('roster.match.label', { name: work.name });
    return html`<li>
      <div>
        <b><bdi>${work.name}</bdi></b>
        <small title=${work.file}>${work.file}</small>
        ${isChosen ? nothing : html`<span class="help">${cause(t, match)}</span>`}
      </div>
      ${select(label, options, chosen, (key) => onChoose(work, key === UNDECIDED ? undefined : key))}
    </li>`;
  };
  const count = listed.filter(([, { isChosen }]) => !isChosen).length;
  const summary =
    count > 0
      ? t.text('roster.match.open', { count })
      : t.text('roster.match.done', { count: listed.length });
  return html`<details class="roster-matches ${count > 0 ? 'unsettled' : ''}">
    <summary>${summary}</summary>
    <ul>${listed.map(row)}</ul>
  </details>`;
}
