// The functions of wasm/bindings/legacy.cpp, which `view`, `labView` and `judgeNext` replace.
import type { Analysis, FleetEntry, LabSetup, RunLimits } from './page-types.js';
import type { Edit, Message, Scene, Text } from './types.js';

export type LegacyLabSetup = Omit<LabSetup, 'marks' | 'drawing' | 'order'> & { board: string };

interface JudgeRules extends Omit<RunLimits, 'seconds'> {
  timeFactor: number;
  randomInputs: number;
  shrinkRuns: number;
  shrinkSeconds: number;
  slowTests: number;
}

declare module './protocol.js' {
  interface CoreFunctions {
    edit(id: string, input: Text, edit: Edit): string;
    editOutput(id: string, output: Text, edit: Edit): string;
    footnote(id: string, input: Text): Message | undefined;
    walk(id: string, input: Text, part: number): Scene;
    randomInput(id: string, seed: number): string;
    smaller(id: string, input: Text, from: number): { input: string; index: number } | undefined;
    judgeRules(): JudgeRules;
    labOutline(setup: LegacyLabSetup): Scene;
    labStudy(setup: LegacyLabSetup): Analysis;
    labEdit(setup: LegacyLabSetup, edit: Edit): string;
    labFleet(setup: LegacyLabSetup): FleetEntry[];
  }
}
