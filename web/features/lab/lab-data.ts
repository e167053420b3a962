// The Lab's state as plain data.
import type { Analysis, FleetEntry, ShipChoice, ShipQuestion } from '../../../wasm/lab-types.js';
import type { LabBrush } from '../../../wasm/page-types.js';
import type { Message, Remark, Scene } from '../../../wasm/types.js';
import type { BoardData } from '../../services/state/board-state.js';
import type { MarkStroke } from './stroke.js';
import type { LabWork } from './work.js';

/** The parts of the rules' card: the game with its touching rule, the list of ships, and the rest. */
export type RulesControl = 'game' | 'ships' | 'text';

export interface LabData extends BoardData {
  brush: LabBrush;
  scene: Scene | undefined;
  /** The present board alone, shown in place of `scene` until its answer comes. */
  outline: Scene | undefined;
  /** What the reader had to assume about the board. */
  notes: Remark[];
  /** What to know of the random fleet that the last edit drew. */
  caveat: Message | undefined;
  /** Stays as it was while the fleet's text is broken. */
  fleet: FleetEntry[];
  fleetError: Remark | undefined;
  /** Why a good position has no answer: it is impossible or too large. */
  refusal: Remark | undefined;
  /** The last answer, which stays in view while a quick next one is found. */
  analysis: Analysis | undefined;
  /** The work that `analysis` or `refusal` is for. */
  analysed: LabWork | undefined;
  /** What the core asks of a stroke that may mean several ships. */
  asked: { question: ShipQuestion; stroke: MarkStroke } | undefined;
  /** The choice that is outlined on the board. */
  previewed: ShipChoice | undefined;
  /** The last change of the rules: the control that made it, and the work that it made. */
  ruleChange: { control: RulesControl; work: LabWork } | undefined;
}

export const INITIAL_DATA: LabData = {
  error: undefined,
  pointed: undefined,
  brush: 'miss',
  scene: undefined,
  outline: undefined,
  notes: [],
  caveat: undefined,
  fleet: [],
  fleetError: undefined,
  refusal: undefined,
  analysis: undefined,
  analysed: undefined,
  asked: undefined,
  previewed: undefined,
  ruleChange: undefined,
};
