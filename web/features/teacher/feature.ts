import { signal } from '@preact/signals-core';
import type { TestNaming } from '../../../wasm/page-types.js';
import { download } from '../../lib/files.js';
import { Translator } from '../../lib/translator.js';
import { Runtimes } from '../../services/runner/runtimes.js';
import type { FeatureContext } from '../feature.js';
import { classView } from './class-view.js';
import { Classroom } from './classroom.js';
import { type EmbedChoice, embedView } from './embed-view.js';
import { embeddedWork } from './embedded-work.js';
import { zipTests } from './test-files.js';
import { testFilesView } from './test-files-view.js';

export { default as styles } from './teacher.css?inline';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export function create(context: FeatureContext) {
  const { app, core, overlays, root, snapshotFormat } = context;
  const runtimes = Runtimes.of(root, context.siteUrl ?? context.scriptUrl);
  const { compile, downloads } = runtimes;
  const classroom = new Classroom(app.state.problems, { core, compile, snapshotFormat });
  const embedChoice = signal<EmbedChoice>({ route: 'iframe', layout: 'full' });

  async function openEmbed(): Promise<void> {
    const work = await embeddedWork(app);
    if (!work) return app.notices.refuse({ key: 'link.too-long' });
    const render = () =>
      embedView(context.t, {
        site: context.siteUrl ?? '',
        settings: { ...work, theme: app.options.theme },
        canBeExercise: app.openProblem !== undefined,
        choice: embedChoice.value,
        onChoose(change) {
          embedChoice.value = { ...embedChoice.value, ...change };
        },
        onCopy: overlays.copy,
      });
    overlays.openDialog({ name: 'embed', title: 'menu.embed', render });
  }

  async function openClass(files?: File[]): Promise<void> {
    overlays.openDialog({
      name: 'class',
      title: 'menu.class',
      render: () => classView(context.t, classroom, downloads),
      onDrop: (dropped) => classroom.add(dropped),
    });
    if (files) await classroom.add(files);
  }

  function openTestFiles(): void {
    const id = app.openProblem?.id ?? '';
    const save = (naming: TestNaming) =>
      app.notices.attempt(async () =>
        download(await zipTests(core, id, naming), `${id}-${naming}.zip`),
      );
    const render = () => testFilesView(context.t, id, save);
    overlays.openDialog({ name: 'tests', title: 'menu.tests', render });
  }

  function suspend(): void {
    classroom.stop();
    runtimes.close();
  }

  return { openEmbed, openClass, openTestFiles, suspend };
}
