import type { Scene } from '../../../wasm/types.js';
import type { Shell } from '../../features/feature.js';
import type { Lab } from '../../features/lab/lab-state.js';
import type { ProgramPart } from '../../features/program/feature.js';
import type { Translator } from '../../lib/translator.js';
import type { Workbench } from '../../services/state/app-state.js';
import type { Surface } from '../../services/state/board-state.js';
import type { Options } from '../../services/state/options.js';
import type { Ui } from '../../services/state/overlays.js';
import type { Desk } from '../../services/state/problem-state.js';
import type { BoardElement } from '../../ui/board/board-element.js';

/** What a view needs. Views are functions of this, and keep nothing of their own. */
export interface Screen {
  t: Translator;
  bench: Workbench;
  /** What is in view: the lab if that is given, and otherwise the desk. */
  surface: Surface;
  desk: Desk;
  lab: Lab | undefined;
  ui: Ui;
  options: Options;
  /** The scene to draw, less whatever an exercise hides. */
  scene: Scene | undefined;
  /** Whether this is an exercise that is not yet solved. */
  concealed: boolean;
  /** Whether the input may be changed. */
  editable: boolean;
  /** Present once it has loaded. */
  program: ProgramPart | undefined;
  host: ScreenHost;
}

export interface ScreenHost extends HTMLElement {
  readonly renderRoot: HTMLElement | DocumentFragment;
  /** Present on the full page alone. */
  readonly shell: Shell | undefined;
  /** The address of the full page, where it is known. */
  readonly siteUrl: string | undefined;
  /** The address of the classic script that defined the element, if one did. */
  readonly scriptUrl: string | undefined;
}

export const boardOf = ({ host }: Screen) =>
  host.renderRoot.querySelector<BoardElement>('sea-battle-board');
