// Texts use the core's placeholders: `{n}` for a value, `{n|one|few|many}` for the word that agrees.
import type { Message, Remark } from '../../wasm/types.js';
import type program from '../features/program/texts/en.json';
import type page from '../services/texts/page/en.json';

export const LANGUAGES = { ru: 'Русский', kk: 'Қазақша', en: 'English' } as const;
export type Language = keyof typeof LANGUAGES;

export type Key = keyof typeof page | keyof typeof program;
type Arguments = Record<string, string | number | bigint>;
type ProblemKey =
  | 'title'
  | 'technique'
  | 'invitation'
  | 'statement'
  | 'input'
  | 'output'
  | 'credit'
  | `hint-${number}`
  | 'editorial';

/** The first of the language tags that we speak. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const codes = tags.map((tag) => tag?.toLowerCase().split('-')[0]?.replace(/^kz$/, 'kk') ?? '');
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

export class Translator {
  static readonly #made = new Map<Language, Translator>();
  readonly #texts: Record<string, string> = {};
  readonly #plurals: Intl.PluralRules;

  static for(language: Language): Translator {
    const translator = Translator.#made.get(language) ?? new Translator(language);
    Translator.#made.set(language, translator);
    return translator;
  }

  /** Takes texts by their language, or by a path that ends in one, as `page/ru.json` does. */
  static learn(files: Record<string, Record<string, string>>): void {
    for (const [name, texts] of Object.entries(files)) {
      const language = name.replace(/^.*\/|\.json$/g, '') as Language;
      Object.assign(Translator.for(language).#texts, texts);
    }
  }

  private constructor(readonly language: Language) {
    this.#plurals = new Intl.PluralRules(language);
  }

  text(key: Key, args: Arguments = {}): string {
    return this.#fill(this.#texts[key] ?? key, args);
  }

  problem(id: string, key: ProblemKey): string {
    return this.#texts[`${id}.${key}`] ?? '';
  }

  /** Of a problem, or of the lab. */
  title(id: string): string {
    return id === 'lab' ? this.text('tab.lab') : this.problem(id, 'title');
  }

  /** Digits in threes. A count may be too long for a Number. */
  grouped(digits: string): string {
    return digits.length > 4 ? digits.replace(/\B(?=(\d{3})+$)/g, '\u202F') : digits;
  }

  decimal(number: string): string {
    return this.language === 'en' ? number : number.replace('.', ',');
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

  /** The cause and the hint, without the place. */
  remark({ cause, hint }: Remark): string {
    return this.message(cause) + (hint ? ` ${this.message(hint)}` : '');
  }

  #fill(text: string, args: Arguments): string {
    return text.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name: string, forms?: string) => {
      const value = String(args[name] ?? '');
      return forms === undefined ? value : this.#agree(value, forms.split('|'));
    });
  }

  #agree(value: string, forms: string[]): string {
    // A count may be too long for a Number, and only its last digits decide.
    const digits = value.replace(/\D/g, '');
    const count = Number(digits.length > 3 ? `1${digits.slice(-3)}` : digits);
    const index = ['one', 'few'].indexOf(this.#plurals.select(count));
    return forms.at(index) ?? '';
  }
}

Translator.learn(
  import.meta.glob('../services/texts/{core,engine,page}/*.json', {
    eager: true,
    import: 'default',
  }),
);
