// Seeded random sequences of actions over two tabs. Every text that the user makes has a mark of its
// own, and typing only adds to a text, so every mark must still be found at the end.
import { expect, test } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { ownerId } from '../../web/app/page/settings.js';
import { restoreVersion, versionsOnOffer } from '../../web/features/course/history.js';
import { merge } from '../../web/features/course/merge.js';
import { CodeDraft } from '../../web/features/program/code-draft.js';
import { readArchive, writeArchive } from '../../web/services/progress/archive.js';
import { VERSIONS_KEPT } from '../../web/services/progress/work-history.js';
import { createNotifier, limitStorage, openTab } from './page.js';

const PROBLEMS = ['last-boat', 'equation'];
const CODINGS = ['python', 'cpp'];
const INPUTS = ['one', 'two', 'three'];

/** Few enough that the history need drop nothing. */
const STEPS = 3 * VERSIONS_KEPT;

function createRandom(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

async function play(seed, { canReload }) {
  const pick = createRandom(seed);
  const notify = createNotifier();
  const marks = [];
  const files = [];
  // Two marks differ at both ends, so one in place of another is a rewrite.
  const mark = () => {
    const letter = String.fromCodePoint(0x4e00 + marks.length);
    marks.push(letter.repeat(3));
    return marks.at(-1);
  };
  const linkTo = (problem) => ({ problem, input: `link ${pick([1, 2, 3])}` });
  const draftIn = ({ app }) => new CodeDraft(app.progress, app.openProblem, pick(CODINGS));
  const tabs = [await openTab(), await openTab()];
  const reopen = async (tab, address) => {
    if (!canReload) return;
    tab.close();
    tabs[tabs.indexOf(tab)] = await openTab(address);
  };
  const snapshotOf = (problem) => ({
    problem,
    input: mark(),
    attempt: '',
    sketch: '',
    tab: 'problem',
  });

  const actions = {
    typeInput: ({ app }) => app.openProblem.setInput(app.openProblem.input + mark()),
    pasteInput: ({ app }) => app.openProblem.setInput(mark()),
    typeAttempt: ({ app: { openProblem } }) =>
      openProblem.setAttempt(openProblem.work.attempt + mark(), { submit: false }),
    typeCode(tab) {
      const draft = draftIn(tab);
      draft.write((tab.app.progress.get(tab.app.openProblem.id).code[draft.coding] ?? '') + mark());
    },
    pasteCode: (tab) => draftIn(tab).write(mark()),
    openCode: (tab) => draftIn(tab).replace(mark()),
    typeOutput({ app: { progress, openProblem } }) {
      const input = pick(INPUTS);
      const old = progress.get(openProblem.id).outputs[input] ?? '';
      progress.editText(openProblem.id, 'outputs', input, old + mark());
    },
    submit: ({ app }) =>
      app.progress.addSubmission(app.openProblem.id, {
        coding: pick(CODINGS),
        code: mark(),
        verdict: pick(['OK', 'WA']),
      }),
    changeProblem: ({ app }) => app.open(pick(PROBLEMS)),
    changeView: ({ app }) => app.setCoding(pick(CODINGS)),
    followLink: (tab) => tab.visit(linkTo(pick(PROBLEMS))),
    pressNotice: ({ app }) =>
      pick(Object.values(app.notices.state.byTopic).flatMap(({ actions = [] }) => actions))?.run(),
    restore({ app, drafts }) {
      const version = pick(versionsOnOffer(app, drafts));
      return version && restoreVersion(app, drafts, version);
    },
    exportFile: (tab) => files.push(writeArchive(tab.exported())),
    async importFile(tab) {
      const problem = pick(PROBLEMS);
      const foreign = () =>
        writeArchive({
          programs: {
            [problem]: { code: { python: mark() }, outputs: { [pick(INPUTS)]: mark() } },
          },
          drafts: { [problem]: snapshotOf(problem) },
        });
      const { archive } = await readArchive(pick([...files, null]) ?? foreign(), SNAPSHOT_FORMAT);
      merge(archive, tab.device, pick(['file', 'device']));
    },
    reload: (tab) => reopen(tab, { problem: tab.app.openProblem.id }),
    loadLink: (tab) => reopen(tab, { link: linkTo(pick(PROBLEMS)) }),
    loadBookmark: (tab) => reopen(tab, { link: { ...linkTo(pick(PROBLEMS)), owner: ownerId() } }),
    save: ({ drafts }) => drafts.save(),
    notify,
  };

  const log = [];
  for (let step = 0; step < STEPS; step++) {
    const [index, name] = [pick([0, 1]), pick(Object.keys(actions))];
    log.push(`${index} ${name}`);
    await actions[name](tabs[index]);
  }
  return {
    tabs,
    expectAllIn: (found) => {
      const text = JSON.stringify(found);
      expect(marks.length).toBeGreaterThan(10);
      expect(
        marks.filter((each) => !text.includes(each)),
        log.join(', '),
      ).toEqual([]);
    },
  };
}

const seeds = (count) => Array.from({ length: count }, (_, i) => 7919 * (i + 1));

test.each(seeds(60))('all work is there in a new tab: seed %i', async (seed) => {
  const { tabs, expectAllIn } = await play(seed, { canReload: true });
  for (const tab of tabs) tab.close();
  expectAllIn((await openTab()).exported());
});

test.each(seeds(30))('with little or no storage, all work is exported: seed %i', async (seed) => {
  limitStorage([0, 600, 2000][seed % 3]);
  const { tabs, expectAllIn } = await play(seed, { canReload: false });
  expectAllIn(tabs.map((tab) => tab.exported()));
  for (const tab of tabs) tab.close();
});
