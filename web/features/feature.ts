// What the app needs of a feature, and what it gives one. docs/architecture.md says how to add one.
import type { Key, Translator } from '../lib/translator.js';
import type { Core } from '../services/core/core.js';
import type { Report } from '../services/judge/report.js';
import type { AppState } from '../services/state/app-state.js';
import type { BoardKind } from '../services/state/board-state.js';
import type { Overlays } from '../services/state/overlays.js';
import type { ProblemState } from '../services/state/problem-state.js';
import type { Snapshot, SnapshotFormat } from '../services/storage/snapshot.js';
import type { IconName } from '../ui/widgets/icons.js';

export interface Offline {
  /** Whether all of the app is on this device. */
  isReady: boolean;
  /** Present while the browser offers to install the app. */
  install: (() => void) | undefined;
}

export interface Drafts {
  /** Whether some of them would be lost with the page. */
  readonly isUnsaved: boolean;
  /** The inputs that the student has changed, by problem. */
  all(): Record<string, Snapshot>;
  /** The draft that it replaces goes to the history. */
  replace(draft: Snapshot): void;
}

/** What the full page has, and an embed has not. */
export interface Page {
  /** Whether this is the app in one file, with no site around it. */
  readonly isSingleFile: boolean;
  readonly offline: Offline;
  readonly drafts: Drafts;
  /** Erases all stored work, and loads the page again. The language and the theme stay. */
  eraseWork(): void;
}

/** The problem feature's views, for other features that show a problem. */
export interface ProblemPanels {
  /** `answer` takes the place of the usual one. */
  boardPanel(problem: ProblemState, extra?: { answer: unknown; underBoard: unknown }): unknown;
  answer(problem: ProblemState): unknown;
  projection(problem: ProblemState): unknown;
  input(problem: ProblemState): unknown;
  statement(problem: ProblemState): unknown;
}

/** Only a feature's `index.ts` and `feature.ts` get this. They give its views what each needs. */
export interface FeatureContext {
  readonly app: AppState;
  readonly core: Core;
  readonly overlays: Overlays;
  readonly snapshotFormat: SnapshotFormat;
  readonly t: Translator;
  readonly problemPanels: ProblemPanels;
  readonly boardKinds: readonly BoardKind[];
  /** The element's shadow root. */
  readonly root: ParentNode;
  readonly page: Page | undefined;
  /** The address of the full page, where it is known. */
  readonly siteUrl: string | undefined;
  /** The address of the classic script that defined the element, if one did. */
  readonly scriptUrl: string | undefined;
  /** Shows the open tab's `projection` over the whole window. */
  openProjector(): void;
  /** Shows a link to what is in view. It needs `siteUrl`. */
  shareLink(): void;
  /** The `sharedOptions` of another tab. Empty if that tab has not been opened. */
  sharedOptionsOf(tab: string): Promise<Record<string, string>>;
  /** Sets one of the element's attributes. */
  setOption(name: string, value: string): void;
  /** Tells the host how a submission ended. */
  reportVerdict(problem: string, report: Report): void;
}

export interface Undoable {
  undo(): unknown;
  redo(): unknown;
}

/** What a feature shows on its tab. */
export interface TabView {
  /** Between the header and the columns. */
  intro?(): unknown;
  columns(): unknown;
  /** The answer and the board alone, for a projector. */
  projection?(): unknown;
  /** What the keys for undo and redo act on, on a tab that does not show the open board. */
  history?: Undoable;
  /** What a shared link holds beyond the draft. */
  sharedWork?(): Partial<Snapshot>;
  /** The options that a shared link to this tab has. */
  sharedOptions?(): Promise<Record<string, string>>;
  /** What to say of a shared link, if it leaves out some of what is in view. */
  linkHelp?(): Key | undefined;
  /** What takes a file dropped on `target`. If undefined, the file becomes the input. */
  dropHandler?(target: Element): ((file: File) => unknown) | undefined;
}

/** A loaded feature of one element. Its other methods are the commands of its menu items. */
export type FeatureInstance = object & {
  tab?: TabView;
  /** Stops its work, when the element leaves the document. */
  suspend?(): void;
};

export interface FeatureModule<Instance> {
  styles: string;
  create(context: FeatureContext): Instance;
}

export interface MenuItem<Instance> {
  group: 'board' | 'student' | 'app';
  /** Its place in the group, from the lowest. */
  order: number;
  icon: IconName;
  label: Key;
  isShown(context: FeatureContext): unknown;
  run(instance: Instance): unknown;
}

/** The small part of a feature that is always loaded. */
export interface Feature<Instance extends FeatureInstance = FeatureInstance> {
  id: string;
  /** Present if it has a tab, which has its id. */
  tab?: {
    label: Key;
    /** Takes the label's place in an assignment. */
    assignmentLabel?: Key;
    /** Takes the label's place on a phone. */
    shortLabel?: Key;
    /** Whether the header shows its texts `ID.title` and `ID.subtitle`, and not the open problem's. */
    hasTitle?: boolean;
    isOffered(app: AppState): boolean;
    /**
     * The tab that it is a part of. Unless that is an optional tab which is not on offer, it then has
     * no button of its own, and that one is selected.
     */
    parent?: string;
    /** Its name in the switch between a tab and its parts. Without one it is not in the switch. */
    switchLabel?: Key;
    /** Whether a menu item leads to it, in place of a button. */
    isInMenu?: boolean;
  };
  board?: BoardKind;
  menu?: MenuItem<Instance>[];
  /** Dropped files that belong to it, wherever they fall. The open tab's feature is asked first. */
  files?: {
    accepts(files: File[], app: AppState): boolean | Promise<boolean>;
    open(instance: Instance, files: [File, ...File[]]): unknown;
  };
  load(): Promise<FeatureModule<Instance>>;
}
