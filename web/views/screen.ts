import type { Scene } from '../../wasm/types.js';
import type { BoardElement } from '../board/board-element.js';
import type { Options } from '../element/options.js';
import type { Shell } from '../element/shell.js';
import type { Ui } from '../element/ui.js';
import type { Lab } from '../lab/lab.js';
import type { ProgramPart } from '../program/index.js';
import type { Desk } from '../state/desk.js';
import type { Surface } from '../state/surface.js';
import type { Workbench } from '../state/workbench.js';
import type { Translator } from '../texts/translator.js';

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
