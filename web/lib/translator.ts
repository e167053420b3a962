// Texts use the core's placeholders: `{n}` for a value, `{n|one|few|many}` for the word that agrees.
// Russian also has `{n:prefix}`, the number as the start of a compound word.
import type { Message, Remark } from '../../wasm/types.js';
import { familyOf, isVariantId } from './problem-id.js';

export const LOCALES = { ru: 'Русский', kk: 'Қазақша', en: 'English' } as const;
export type Locale = keyof typeof LOCALES;

/** Chromium has no number formats for Kazakh, whose marks are the Russian ones. */
const NUMBER_LOCALES: Record<Locale, string> = { ru: 'ru', kk: 'ru', en: 'en' };

const PLACEHOLDER = /\{(\w+)(:prefix|\|[^}]*|)\}/g;

/** Any other argument is shown as it is, since it may quote the user's text. */
const NUMBER_ARGUMENTS = ['count', 'total', 'optimal', 'percent', 'mean', 'margin', 'limit'];

/** As in «двухпалубный». Any other number is written in digits, as in «12-палубный». */
const RUSSIAN_PREFIXES = 'одно двух трёх четырёх пяти шести семи восьми девяти десяти'.split(' ');

function russianPrefix(value: string, isCapital: boolean): string {
  const prefix = RUSSIAN_PREFIXES[Number(value) - 1] ?? `${value}-`;
  return isCapital ? prefix.charAt(0).toUpperCase() + prefix.slice(1) : prefix;
}

/** Each module that has texts adds the type of its English file here, which types their keys. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by module augmentation
export interface TextFiles {}
export type Key = { [Name in keyof TextFiles]: keyof TextFiles[Name] }[keyof TextFiles];

type Arguments = Record<string, string | number | bigint>;
type ProblemKey =
  | 'title'
  | 'subtitle'
  | 'technique'
  | 'question'
  | 'challenge'
  | 'by-hand'
  | 'invitation'
  | 'statement'
  | 'input'
  | 'output'
  | 'credit'
  | `hint-${number}`
  | 'editorial';

/** The first of the language tags that has a translation. */
export function pickLocale(tags: readonly (string | null | undefined)[]): Locale {
  const codes = tags.map((tag) => tag?.toLowerCase().split('-')[0]?.replace(/^kz$/, 'kk') ?? '');
  return codes.find((code): code is Locale => Object.hasOwn(LOCALES, code)) ?? 'en';
}

export class Translator {
  static readonly #instances = new Map<Locale, Translator>();
  readonly #texts: Record<string, string> = {};
  readonly #plurals: Intl.PluralRules;
  readonly #integers: Intl.NumberFormat;

  static for(locale: Locale): Translator {
    const translator = Translator.#instances.get(locale) ?? new Translator(locale);
    Translator.#instances.set(locale, translator);
    return translator;
  }

  static get all(): Translator[] {
    return (Object.keys(LOCALES) as Locale[]).map(Translator.for);
  }

  /** Takes texts by their locale, or by a path that ends in one, as `texts/ru.json` does. */
  static addTexts(files: Record<string, Record<string, string>>): void {
    for (const [name, texts] of Object.entries(files)) {
      const locale = name.replace(/^.*\/|\.json$/g, '') as Locale;
      Object.assign(Translator.for(locale).#texts, texts);
    }
  }

  private constructor(readonly locale: Locale) {
    this.#plurals = new Intl.PluralRules(locale);
    this.#integers = new Intl.NumberFormat(NUMBER_LOCALES[locale]);
  }

  text(key: Key, args: Arguments = {}): string {
    return this.#fill(this.#texts[key] ?? key, args);
  }

  /** A text of a problem, or of a board such as the Lab. A variant falls back on its family's. */
  problem(id: string, key: ProblemKey): string {
    return this.#texts[`${id}.${key}`] ?? this.#texts[`${familyOf(id)}.${key}`] ?? '';
  }

  title(id: string): string {
    return this.problem(id, 'title');
  }

  /** What tells a variant from the others of its family: in words once its texts have loaded. */
  parameters(id: string): string {
    return this.problem(id, 'subtitle') || id.slice(familyOf(id).length + 1);
  }

  fullTitle(id: string): string {
    return isVariantId(id) ? `${this.title(id)} (${this.parameters(id)})` : this.title(id);
  }

  /** Formats one number, such as `12345` or `<0.1`. Any other text, a list of numbers too, is kept. */
  number(text: string): string {
    const [, sign, whole, fraction] = text.match(/^([<>-]?)(\d+)(?:\.(\d+))?$/) ?? [];
    if (!whole) return text;
    const digits = fraction?.length;
    return (
      sign + (digits ? this.decimal(Number(`${whole}.${fraction}`), digits) : this.#integer(whole))
    );
  }

  decimal(value: number, digits: number): string {
    const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return value.toLocaleString(NUMBER_LOCALES[this.locale], options);
  }

  /** A moment in the user's time zone, to the minute. */
  dateTime(time: number | string): string {
    return this.#formatTime(time, { timeStyle: 'short' });
  }

  /** A day that is given as YYYY-MM-DD. */
  date(day: string): string {
    return this.#formatTime(day, { timeZone: 'UTC' });
  }

  /** Translates a message of the core. With no template for it, gives the core's own English. */
  message({ key, args, english }: Message): string {
    const template = this.#texts[key];
    return template === undefined ? english : this.#fill(template, args);
  }

  messages(messages: readonly Message[]): string {
    return messages.map((message) => this.message(message)).join(' ');
  }

  /** The cause and the hint, without the place. */
  remark({ cause, hint }: Remark): string {
    return this.messages(hint ? [cause, hint] : [cause]);
  }

  #formatTime(time: number | string, options: Intl.DateTimeFormatOptions): string {
    const locale = NUMBER_LOCALES[this.locale];
    // A borrowed locale would name the month in its own language.
    const dateStyle = locale === this.locale ? 'medium' : 'short';
    return new Date(time).toLocaleString(locale, { dateStyle, ...options });
  }

  #fill(text: string, args: Arguments): string {
    return text.replace(PLACEHOLDER, (_, name: string, modifier: string, offset: number) => {
      const value = String(args[name] ?? '');
      if (modifier === ':prefix') return russianPrefix(value, offset === 0);
      if (modifier) return this.#pluralForm(value, modifier.split('|').slice(1));
      return NUMBER_ARGUMENTS.includes(name) ? this.number(value) : value;
    });
  }

  /** Five digits or more are grouped by narrow spaces, in every locale. */
  #integer(digits: string): string {
    if (digits.length <= 4) return digits;
    // A count may be too long for a Number.
    const parts = this.#integers.formatToParts(BigInt(digits));
    return parts.map(({ type, value }) => (type === 'group' ? '\u202F' : value)).join('');
  }

  #pluralForm(value: string, forms: string[]): string {
    // A count may be too long for a Number, and only its last digits decide.
    const digits = value.replace(/\D/g, '');
    const count = Number(digits.length > 3 ? `1${digits.slice(-3)}` : digits);
    const index = ['one', 'few'].indexOf(this.#plurals.select(count));
    return forms.at(index) ?? '';
  }
}
