// Gives an assignment's views their props.
import { signal } from '@preact/signals-core';
import type { StudentAssignment } from '../../services/assignment/student-assignment.js';
import { openingScene } from '../../services/core/queries.js';
import { loading } from '../../ui/widgets/status.js';
import type { FeatureContext } from '../feature.js';
import { assignmentView } from './assignment-view.js';
import { askNameView, faultView } from './entrance-view.js';
import { type NameFormProps, nameForm } from './name-view.js';
import { resultOf, scoreOf } from './results.js';

interface Dialogs {
  openHandIn(): void;
  openNewStudent(): void;
}

export function createAssignmentPage(context: FeatureContext, dialogs: Dialogs) {
  const { app, core, overlays } = context;
  const typed = signal('');

  const formProps = (isChange: boolean): NameFormProps => ({
    name: typed.value,
    isChange,
    onName(name) {
      typed.value = name;
    },
    onSave(name) {
      app.assignment.setName(name);
      overlays.closeDialog();
    },
  });

  function openRename(): void {
    typed.value = app.assignment.name ?? '';
    const render = () => nameForm(context.t, formProps(true));
    overlays.openDialog({ name: 'student-name', title: 'assignment.rename', render });
  }

  const plainSite = () =>
    context.page && context.siteUrl && `${context.siteUrl}?lang=${context.t.locale}`;

  function entrance() {
    const { t } = context;
    const { status } = app.assignment;
    if (status?.kind === 'failed') return faultView(t, status.fault, plainSite());
    if (status?.kind !== 'needs-name') return loading(t);
    return askNameView(t, { ...formProps(false), assignment: status.assignment, now: Date.now() });
  }

  function view({ assignment, student, problems }: StudentAssignment) {
    const isFixed = app.options.student !== undefined;
    const infos = problems.flatMap((id) => app.problems.find(id) ?? []);
    return assignmentView(context.t, {
      assignment,
      problems: infos.map((info) => ({ info, titleId: app.assignment.titleId(info.id) })),
      score: scoreOf(app),
      now: Date.now(),
      student: assignment.personal || isFixed ? student : undefined,
      siteUrl: plainSite(),
      current: app.state.problem?.id,
      resultOf: (id) => resultOf(app, id),
      sceneOf: (info) => openingScene(core, info, app.options.exercise),
      onOpen: (id) => app.startProblem(id),
      onRename: isFixed ? undefined : openRename,
      onHandIn: app.offersPrograms ? dialogs.openHandIn : undefined,
      onNewStudent: context.page && dialogs.openNewStudent,
    });
  }

  return { entrance, view };
}
