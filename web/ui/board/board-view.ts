// A scene's board, with the caption under it and its replay.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { BoardEdit } from '../../../wasm/page-types.js';
import { type Cell, Look, type Mark, type Remark, type Scene } from '../../../wasm/types.js';
import type { Reason } from '../../lib/reason.js';
import type { Key, Translator } from '../../lib/translator.js';
import { refusalView } from '../widgets/refusal.js';
import { describePlace } from './coordinates.js';
import { currentStep, type ReplayModel, replayBar } from './replay-bar.js';
import { afterSteps } from './steps.js';
import { PaintTool, RectangleTool, SwapTool, shotTool, type Tool } from './tools.js';

export type ToolKind = Exclude<Scene['editor'], 'text'>;

/** What the board reads, and the actions that it calls. */
export interface BoardModel {
  readonly scene: Scene | undefined;
  readonly isConcealed: boolean;
  readonly replay: ReplayModel;
  readonly refusal?: { readonly reason: Reason | undefined };
  readonly state: {
    error: Remark | undefined;
    pointed: { cell: Cell; mark?: Mark | undefined } | undefined;
  };
  lookAt(cell: Cell): number;
  point(cell: Cell | undefined): unknown;
  edit(edit: BoardEdit, group?: object): unknown;
}

export interface BoardViewProps {
  model: BoardModel;
  /** If undefined, the board is read-only. */
  tool: ToolKind | undefined;
  /** If present, a press on a cell paints it with this brush, in place of what `tool` does. */
  shotBrush?: string | undefined;
  /** Labels the columns with letters, and names a cell as players do, such as B7. */
  lettered?: boolean;
  /** Says what a tap does. */
  invitation?: string | undefined;
  /** Whether the steps are an algorithm's, whose sentences stand above the board. */
  isTrace?: boolean;
  /** The scene holds an answer that is being replaced. */
  isStale?: boolean;
  /** There is no answer yet, and so no cell can be explained. */
  isUnanswered?: boolean;
}

const LOOK_NAMES: Record<number, Key> = {
  [Look.ship]: 'cell.ship',
  [Look.hitShip]: 'cell.hit',
  [Look.missed]: 'cell.marked',
  [Look.land]: 'cell.land',
};

const isTouchScreen = () => matchMedia('(hover: none), (pointer: coarse)').matches;

const TOOLS: Record<ToolKind, (model: BoardModel) => Tool> = {
  cells: (model) => new PaintTool((edit, stroke) => model.edit(edit, stroke)),
  numbers: (model) => new SwapTool((cells) => model.edit({ kind: 'swap', cells })),
  rectangles: (model) =>
    new RectangleTool(
      (cell) => model.lookAt(cell) === Look.ship,
      (edit) => model.edit(edit),
    ),
};

function createTool({ model, tool, shotBrush: brush }: BoardViewProps): Tool | undefined {
  if (!tool) return undefined;
  if (brush) return shotTool((cell) => model.edit({ kind: 'paint', brush, cells: [cell] }));
  return TOOLS[tool](model);
}

function hintFor(scene: Scene, props: BoardViewProps): Key | undefined {
  const { model, tool, shotBrush, isUnanswered } = props;
  const explains = !model.isConcealed && !model.state.error && !isUnanswered;
  if (!isTouchScreen()) return explains ? 'hint.point' : undefined;
  // A finger that moves up or down at once scrolls the page.
  const dragsVertically =
    tool !== undefined && tool !== 'numbers' && !shotBrush && !scene.board?.strip;
  if (dragsVertically) return explains ? 'hint.hold-or-drag' : 'hint.drag';
  return explains ? 'hint.hold' : undefined;
}

/** The line under the board, which a screen reader announces. */
function caption(t: Translator, scene: Scene, props: BoardViewProps) {
  const { model, tool } = props;
  const { pointed } = model.state;
  if (pointed?.mark && !model.replay.state.isPlaying) {
    const place = describePlace(t, scene.board, pointed.cell, props.lettered);
    const look = t.text(LOOK_NAMES[model.lookAt(pointed.cell)] ?? 'cell.water');
    const why = t.message(pointed.mark.message);
    if (scene.editor === 'numbers') return `${place} ${look} ${why}`;
    return `${place} ${model.isConcealed ? look : why}`;
  }
  const step = currentStep(scene, model.replay);
  if (step) return t.message(step.message);
  const invitation = tool && (props.invitation ?? (tool === 'numbers' && t.text('hint.swap')));
  const hint = hintFor(scene, props);
  return html`${invitation ? html`<b class="invitation">${invitation}</b> ` : nothing}${hint ? t.text(hint) : nothing}`;
}

export function boardView(t: Translator, props: BoardViewProps) {
  const { model, tool, isTrace = false, isStale } = props;
  const { scene, replay } = model;
  if (!scene?.board) return nothing;
  const { error, pointed } = model.state;
  const steps = scene.steps.slice(0, replay.state.step);
  const marks = pointed?.mark && !model.isConcealed ? [...scene.marks, pointed.mark] : scene.marks;
  return html`<sea-battle-board
      class=${error || isStale ? 'stale' : ''}
      aria-busy=${isStale ? 'true' : nothing}
      .t=${t}
      .lettered=${props.lettered ?? false}
      .drawing=${{ board: afterSteps(scene.board, steps), marks, steps }}
      .tool=${guard([model, tool, props.shotBrush], () => createTool(props))}
      .onPoint=${(cell: Cell | undefined) => model.point(cell)}
    ></sea-battle-board>
    ${refusalView(t, model.refusal?.reason)}
    <p class="caption" aria-live=${replay.state.isPlaying ? 'off' : 'polite'}>${isTrace ? '' : caption(t, scene, props)}</p>
    ${error || (isStale && props.isUnanswered) ? nothing : replayBar(t, { scene, replay, isTrace })}`;
}
