import { randomSeed } from '../../../lib/random.js';
import { Store } from '../../../lib/store.js';
import { type Assignment, MOST_PROBLEMS } from '../../../services/assignment/assignment.js';

const END_OF_DAY = '23:59';
const MINUTE_MS = 60_000;

/** A four-digit year from 2000, which a year that is half typed is not. */
const PLAUSIBLE_DATE = /^2\d{3}-/;

export interface AssignmentFields extends Omit<Assignment, 'due'> {
  /** As the inputs hold them, in the teacher's time zone. With no date there is no deadline. */
  dueDate: string;
  dueTime: string;
  /** An input that is half filled has an empty value, and only says that it is bad. */
  isDueIncomplete: boolean;
}

export type FormFault = 'title' | 'no-problems' | 'many-problems' | 'due';

function dueFields(due: number | undefined) {
  if (due === undefined) return { dueDate: '', dueTime: END_OF_DAY };
  const local = new Date(due - new Date(due).getTimezoneOffset() * MINUTE_MS).toISOString();
  return { dueDate: local.slice(0, 10), dueTime: local.slice(11, 16) };
}

const newAssignment = (): Assignment => ({
  id: randomSeed().toString(36),
  title: '',
  problems: [],
  hints: true,
  editorials: false,
  personal: false,
});

/** An assignment while the teacher fills it in. */
export class AssignmentForm extends Store<AssignmentFields & { showsFaults: boolean }> {
  constructor({ due, ...rest } = newAssignment()) {
    super({ ...rest, ...dueFields(due), isDueIncomplete: false, showsFaults: false });
  }

  /** Undefined with no deadline, and NaN where the inputs hold no moment. */
  get due(): number | undefined {
    const { dueDate, dueTime, isDueIncomplete } = this.state;
    if (isDueIncomplete) return Number.NaN;
    if (!dueDate) return undefined;
    if (!PLAUSIBLE_DATE.test(dueDate)) return Number.NaN;
    return Date.parse(`${dueDate}T${dueTime || END_OF_DAY}`);
  }

  /** None until the teacher has tried to save. */
  get faults(): FormFault[] {
    const { title, problems, showsFaults } = this.state;
    const checks: [FormFault, boolean][] = [
      ['title', !title.trim()],
      ['no-problems', problems.length === 0],
      ['many-problems', problems.length > MOST_PROBLEMS],
      ['due', Number.isNaN(this.due)],
    ];
    return checks.filter(([, isFault]) => showsFaults && isFault).map(([fault]) => fault);
  }

  change(fields: Partial<AssignmentFields>): void {
    this.update(fields);
  }

  /** The problems keep the order in which they were ticked. */
  setTicked(id: string, isTicked: boolean): void {
    const others = this.state.problems.filter((other) => other !== id);
    this.update({ problems: isTicked ? [...others, id] : others });
  }

  /** Undefined if the form has faults, which are then shown. */
  finish(): Assignment | undefined {
    this.update({ showsFaults: true });
    if (this.faults.length > 0) return undefined;
    const { id, title, problems, hints, editorials, personal } = this.state;
    return { id, title: title.trim(), problems, due: this.due, hints, editorials, personal };
  }
}
