// Characters that look right and break a program: where they are, why, and a button that fixes them.
import { nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { button } from '../widgets/controls.js';
import { notice } from '../widgets/status.js';
import { findLookalikes, fixLookalikes, offsetsOf } from './lookalikes.js';
import { findOddCharacters, fixTypography } from './typography.js';
import './texts.js';

const LONGEST_NAME_SHOWN = 40;

export interface NoticeProps {
  code: string;
  /** The language's pattern for comments. */
  comments: string;
  onFix(code: string): void;
}

/** The offsets of the characters that `editorNotices` speaks of. */
export const suspectCharacters = (code: string, comments: string): number[] => [
  ...findOddCharacters(code, comments),
  ...offsetsOf(findLookalikes(code, comments)),
];

function typographyNotice(t: Translator, { code, comments, onFix }: NoticeProps) {
  const { length: count } = findOddCharacters(code, comments);
  if (count === 0) return nothing;
  const fix = button(undefined, t.text('editor.fix'), () => onFix(fixTypography(code, comments)));
  return notice(t.text('editor.typographic', { count }), fix);
}

function lookalikeNotice(t: Translator, { code, comments, onFix }: NoticeProps) {
  const [first] = findLookalikes(code, comments);
  if (!first) return nothing;
  const sentence = t.text('editor.cyrillic', {
    line: code.slice(0, first.offset).split('\n').length,
    letter: first.name.charAt(first.letters[0] ?? 0),
    name: first.name.slice(0, LONGEST_NAME_SHOWN),
  });
  const fixed = fixLookalikes(code, comments);
  const fix = button(undefined, t.text('editor.fix'), () => onFix(fixed));
  return notice(sentence, fixed === code ? nothing : fix);
}

export const editorNotices = (t: Translator, props: NoticeProps) => [
  typographyNotice(t, props),
  lookalikeNotice(t, props),
];
