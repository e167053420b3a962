// Texts use the core's placeholders: `{n}` for a value, `{n|one|few|many}` for the word that agrees.
import type { Message, Remark } from '../../wasm/types.js';

export const LOCALES = { ru: 'Русский', kk: 'Қазақша', en: 'English' } as const;
export type Locale = keyof typeof LOCALES;

/** Each module that has texts adds the type of its English file here, which types their keys. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by module augmentation
export interface TextFiles {}
export type Key = { [Name in keyof TextFiles]: keyof TextFiles[Name] }[keyof TextFiles];

type Arguments = Record<string, string | number | bigint>;
type ProblemKey =
  | 'title'
  | 'subtitle'
  | 'technique'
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
  }

  text(key: Key, args: Arguments = {}): string {
    return this.#fill(this.#texts[key] ?? key, args);
  }

  /** A text of a problem, or of a feature's own board such as the Lab. */
  problem(id: string, key: ProblemKey): string {
    return this.#texts[`${id}.${key}`] ?? '';
  }

  title(id: string): string {
    return this.problem(id, 'title');
  }

  /** Digits in threes. A count may be too long for a Number. */
  grouped(digits: string): string {
    return digits.length > 4 ? digits.replace(/\B(?=(\d{3})+$)/g, '\u202F') : digits;
  }

  decimal(number: string): string {
    return this.locale === 'en' ? number : number.replace('.', ',');
  }

  /** The core writes its own English. */
  message({ key, args, english }: Message): string {
    const template = this.#texts[key];
    let text = template === undefined ? english : this.#fill(template, args);
    for (const count of [args.total, args.optimal, args.count]) {
      if (count) text = text.replace(count, this.grouped(count));
    }
    return args.percent ? text.replace(args.percent, this.decimal(args.percent)) : text;
  }

  messages(messages: readonly Message[]): string {
    return messages.map((message) => this.message(message)).join(' ');
  }

  /** The cause and the hint, without the place. */
  remark({ cause, hint }: Remark): string {
    return this.messages(hint ? [cause, hint] : [cause]);
  }

  #fill(text: string, args: Arguments): string {
    return text.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name: string, forms?: string) => {
      const value = String(args[name] ?? '');
      return forms === undefined ? value : this.#pluralForm(value, forms.split('|'));
    });
  }

  #pluralForm(value: string, forms: string[]): string {
    // A count may be too long for a Number, and only its last digits decide.
    const digits = value.replace(/\D/g, '');
    const count = Number(digits.length > 3 ? `1${digits.slice(-3)}` : digits);
    const index = ['one', 'few'].indexOf(this.#plurals.select(count));
    return forms.at(index) ?? '';
  }
}
