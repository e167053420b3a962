import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  simplifySelection,
} from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Annotation, Compartment, EditorState, type Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { scrollToLine } from './scrolling.js';
import type { CreateEditor, Highlights } from './types.js';

const GRAMMARS = { python: pythonLanguage, cpp: cppLanguage };

/** Marks a change that the app has made, which is not reported back to it. */
const fromApp = Annotation.define<boolean>();

const lineAt = (text: Text, line: number) => text.line(Math.min(Math.max(line, 1), text.lines));

function decorations(text: Text, { lines, characters, currentLine }: Highlights) {
  const current = Decoration.line({
    class: 'current-line',
    attributes: { 'aria-current': 'step' },
  });
  const faultyLine = Decoration.line({ class: 'faulty-line' });
  const oddCharacter = Decoration.mark({ class: 'odd-character' });
  const ranges = [
    ...lines.map((line) => faultyLine.range(lineAt(text, line).from)),
    ...(currentLine ? [current.range(lineAt(text, currentLine).from)] : []),
    ...characters.map((offset) => oddCharacter.range(offset, offset + 1)),
  ];
  return EditorView.decorations.of(Decoration.set(ranges, true));
}

/** A wrapped line goes on further in than it starts, so that Python's blocks stay readable. */
const hangingIndent = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const ranges = [];
  for (
    let number = doc.lineAt(viewport.from).number;
    number <= doc.lineAt(viewport.to).number;
    number++
  ) {
    const { from, text } = doc.line(number);
    // A negative indent would move the tab stops.
    if (text.includes('\t')) continue;
    const style = `--hanging: ${text.search(/[^ ]|$/) + 2}ch`;
    ranges.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(ranges);
});

/** CodeMirror's own Escape frees Tab for only two seconds, and not while text is selected. */
const escapeFreesTab = [
  keymap.of([
    {
      key: 'Escape',
      run(view) {
        simplifySelection(view);
        // With a time limit, any other key ends it too.
        view.setTabFocusMode(Infinity);
        return true;
      },
    },
  ]),
  EditorView.domEventHandlers({ blur: (_, view) => view.setTabFocusMode(false) }),
];

/** CodeMirror's own scrolling would move the page too. */
const scrollOnlyInside = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== 'center') return false;
  const { top, height } = view.lineBlockAt(head);
  scrollToLine(view.scrollDOM, top + view.documentPadding.top, height);
  return true;
});

export const createEditor: CreateEditor = (parent, { syntax, label, text, onInput }) => {
  const highlighting = new Compartment();
  const editing = [
    history(),
    indentOnInput(),
    bracketMatching(),
    escapeFreesTab,
    // Ctrl+Enter runs the program.
    keymap.of([
      ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromApp)))
        onInput?.(state.doc.toString());
    }),
  ];
  const view = new EditorView({
    parent,
    root: parent.getRootNode() as ShadowRoot,
    doc: text,
    extensions: [
      GRAMMARS[syntax.grammar],
      indentUnit.of(syntax.indent),
      lineNumbers(),
      EditorView.lineWrapping,
      hangingIndent,
      scrollOnlyInside,
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      highlighting.of([]),
      onInput ? editing : [EditorState.readOnly.of(true), EditorView.editable.of(false)],
    ],
  });

  return {
    show(shown, highlights) {
      const { doc } = view.state;
      const next = view.state.toText(shown);
      const { currentLine } = highlights;
      view.dispatch({
        changes: doc.eq(next) ? [] : { from: 0, to: doc.length, insert: next },
        effects: [
          highlighting.reconfigure(decorations(next, highlights)),
          ...(currentLine
            ? [EditorView.scrollIntoView(lineAt(next, currentLine).from, { y: 'center' })]
            : []),
        ],
        annotations: fromApp.of(true),
      });
    },
    goTo(line, column) {
      const { from, to } = lineAt(view.state.doc, line);
      view.dispatch({
        selection: { anchor: Math.min(from + column - 1, to) },
        scrollIntoView: true,
      });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
};
