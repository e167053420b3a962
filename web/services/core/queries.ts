// The calls to the core that features make.
import type { AnalysisOptions, LabSetup } from '../../../wasm/lab-types.js';
import type { BoardEdit, TestNaming } from '../../../wasm/page-types.js';
import type { CallOptions, ProblemInfo } from '../../../wasm/types.js';
import type { Core } from './core.js';

/** A file's text, in whichever encoding it is. */
export const readText = (core: Core, file: Blob) => core.call('decode', [file]);

/** The scene of the input that a problem opens on. */
export async function openingScene(core: Core, { id, opening }: ProblemInfo, concealed: boolean) {
  const view = await core.call('view', [{ problem: id, input: opening, part: 0, concealed }]);
  return view.solution?.scene;
}

/** The core's notation for a drawn ship. Rejects if the drawing is not a ship. */
export async function shipNotation(core: Core, drawing: string): Promise<string> {
  const [ship] = await core.call('describeFleet', [drawing]);
  return ship?.name ?? '';
}

export const labView = (
  core: Core,
  setup: LabSetup,
  { edit, signal }: { edit?: BoardEdit; signal?: AbortSignal },
) => core.call('labView', [setup, edit], { signal });

export const labAnalysis = (
  core: Core,
  setup: LabSetup,
  wanted: AnalysisOptions,
  options: CallOptions,
) => core.call('labAnalysis', [setup, wanted], options);

export const testFiles = (core: Core, problem: string, naming: TestNaming, signal: AbortSignal) =>
  core.call('testFiles', [problem, naming], { signal });

/** The few small tests whose outputs a student pastes. */
export async function trickyInputs(core: Core, problem: string, signal?: AbortSignal) {
  const tests = await core.call('tests', [problem, false], { signal });
  return tests.filter(({ tricky }) => tricky).map(({ input }) => input);
}
