import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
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
import type { CreateEditor, Highlights } from './types.js';

const GRAMMARS = { python: pythonLanguage, cpp: cppLanguage };

/** Marks a change that the app has made, which is not reported back to it. */
const fromApp = Annotation.define<boolean>();

const lineAt = (text: Text, line: number) => text.line(Math.min(Math.max(line, 1), text.lines));

function decorations(text: Text, { lines, characters }: Highlights) {
  const faultyLine = Decoration.line({ class: 'faulty-line' });
  const oddCharacter = Decoration.mark({ class: 'odd-character' });
  const ranges = [
    ...lines.map((line) => faultyLine.range(lineAt(text, line).from)),
    ...characters.map((offset) => oddCharacter.range(offset, offset + 1)),
  ];
  return EditorView.decorations.of(Decoration.set(ranges, true));
}

export const createEditor: CreateEditor = (parent, { syntax, label, text, onInput }) => {
  const highlighting = new Compartment();
  const editing = [
    history(),
    indentOnInput(),
    bracketMatching(),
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
      view.dispatch({
        changes: doc.eq(next) ? [] : { from: 0, to: doc.length, insert: next },
        effects: highlighting.reconfigure(decorations(next, highlights)),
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
