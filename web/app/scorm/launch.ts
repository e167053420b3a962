// The page of a SCORM zip: one element with the assignment, for the student whom the LMS names.
import * as v from 'valibot';
import { randomSeed } from '../../lib/random.js';
import { type Key, Translator } from '../../lib/translator.js';
import { unpackAssignment } from '../../services/assignment/assignment.js';
import { cleanName } from '../../services/assignment/student-name.js';
import { programsIn } from '../../services/progress/problem-progress.js';
import { isOffered, offeredCodings } from '../../services/runner/offered.js';
import type { AppState } from '../../services/state/app-state.js';
import { readLocal, scopeLocal, writeLocal } from '../../services/storage/local.js';
import type { ElementContext } from '../element/context.js';
import { SeaBattleElement } from '../element/sea-battle.js';
import { Attempt } from './attempt.js';
import { findApi, Lms } from './lms.js';
import { restoreWork } from './restore.js';
import { readSuspendData } from './suspend-data.js';
import { ProgressSync } from './sync.js';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    scorm: typeof texts;
  }
}

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

function showElement(attributes: Record<string, string | undefined>): ElementContext {
  const element = new SeaBattleElement();
  for (const [name, value] of Object.entries({ ...attributes, coding: offeredCodings()[0] })) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  document.querySelector('#loading')?.replaceWith(element);
  return element.attachHost();
}

const warn = ({ app }: ElementContext, key: Key) =>
  app.notices.set('scorm', { text: { key }, permanent: true });

function browserId(): string {
  const id = readLocal('browser', v.object({ id: v.string() }))?.id ?? randomSeed().toString(36);
  writeLocal('browser', { id });
  return id;
}

/** Otherwise a student who writes in C++ would come back to Python's starter. */
function resumeCoding({ progress, options }: AppState, ids: string[]): string | undefined {
  const codings = ids.flatMap((id) => {
    const work = progress.get(id);
    return work.submission?.coding ?? programsIn(work).map(({ coding }) => coding);
  });
  return codings.find(isOffered) ?? options.coding;
}

export async function launch(packed: string): Promise<void> {
  const assignment = await unpackAssignment(packed);
  // The element says what is wrong with it.
  if ('fault' in assignment) return void showElement({ assignment: packed });
  const api = findApi(window);
  const lms = api && new Lms(api);
  // With no student's id nothing is stored, as the next person at this computer would get it.
  if (!lms?.initialize())
    return warn(showElement({ assignment: packed }), lms ? 'scorm.not-started' : 'scorm.no-api');

  const attempt = new Attempt(lms);
  let sync: ProgressSync | undefined;
  addEventListener('pagehide', () => {
    // Moodle takes a session that ends with no status for a completed one.
    if (sync) sync.save();
    else attempt.save({ score: undefined, work: undefined });
    attempt.finish();
  });
  // A page that Back has kept in memory has finished its session.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

  const content = attempt.suspendData ? await readSuspendData(attempt.suspendData) : undefined;
  const saved = content && 'value' in content ? content.value : undefined;
  const { id, personal } = assignment.value;
  // A name that is corrected in the LMS must not change the variants in the middle of an attempt.
  const student = saved?.student ?? (cleanName(attempt.studentName) || undefined);
  scopeLocal(`${id}:${encodeURIComponent(attempt.studentId)}`);
  const remember = attempt.studentId ? '' : undefined;
  const context = showElement({ assignment: packed, student, remember });
  const { app } = context;
  const browser = browserId();
  const elsewhere = saved ? restoreWork(app.progress, saved, browser) : [];
  const restored = Object.keys(saved?.programs ?? {});
  const coding = resumeCoding(app, restored);
  if (coding) context.setOption('coding', coding);
  if (!attempt.isRecorded) warn(context, 'scorm.not-recorded');

  await app.assignment.whenReady();
  sync = new ProgressSync(context, attempt, {
    student: personal ? app.assignment.current?.student : undefined,
    browser,
    restored,
    elsewhere,
    fault: content && 'fault' in content ? content.fault : undefined,
  });
  sync.start();
}
