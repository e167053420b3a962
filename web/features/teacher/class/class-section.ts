// The class table, with the services that it needs.
import { Runtimes } from '../../../services/runner/runtimes.js';
import type { FeatureContext } from '../../feature.js';
import { classView } from './class-view.js';
import { Classroom } from './classroom.js';
import './texts.js';

export { default as classStyles } from './class.css?inline';

export function createClassSection(context: FeatureContext) {
  const { app, core, overlays, root, snapshotFormat } = context;
  const runtimes = Runtimes.of(root, context.siteUrl ?? context.scriptUrl);
  const { compile, downloads } = runtimes;
  const classroom = new Classroom(app.problems, { core, compile, snapshotFormat });
  const view = () => classView(context.t, classroom, downloads);

  /** An embed that has no teacher's page shows the table in a dialog. */
  async function add(files: File[]): Promise<void> {
    const onDrop = (dropped: File[]) => classroom.add(dropped);
    if (app.offers('teacher')) await app.showTab('teacher');
    else overlays.openDialog({ name: 'class', title: 'class.title', render: view, onDrop });
    await classroom.add(files);
    // To its top, as the section may still grow.
    requestAnimationFrame(() => root.querySelector('.teacher-class')?.scrollIntoView());
  }

  function stop(): void {
    classroom.stop();
    runtimes.close();
  }

  return { view, add, stop };
}
