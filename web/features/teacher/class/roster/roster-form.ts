import { shortName } from '../../../../lib/files.js';
import type { Reason } from '../../../../lib/reason.js';
import { Store } from '../../../../lib/store.js';
import { type Core, toRemark } from '../../../../services/core/core.js';
import { readText } from '../../../../services/core/queries.js';
import { isBinary } from '../intake/file-kinds.js';
import { type Corrections, LONGEST_ROSTER, type RosterReading, readRoster } from './read-roster.js';
import type { ColumnRole, Roster } from './roster.js';

/** A roster while it is pasted and corrected. The class table gets it only when it is applied. */
export class RosterForm extends Store<{
  reading: RosterReading;
  corrections: Corrections;
  fileRefusal: Reason | undefined;
}> {
  constructor(
    private readonly core: Core,
    applied: Roster | undefined,
  ) {
    const corrections = applied ? { hasHeader: applied.hasHeader, columns: applied.columns } : {};
    const reading = readRoster(applied?.text ?? '', corrections);
    super({ reading, corrections, fileRefusal: undefined });
  }

  get roster(): Roster {
    return this.state.reading.roster;
  }

  /** Corrections outlast an edit, but not a new first line: that is another table. */
  setText(text: string): void {
    const firstLine = (each: string) => each.split('\n', 1)[0];
    const isSameTable = firstLine(text) === firstLine(this.roster.text);
    this.#read(text, isSameTable ? this.state.corrections : {});
  }

  toggleHeader(): void {
    this.#read(this.roster.text, { hasHeader: !this.roster.hasHeader });
  }

  /** Only the name may have several columns. */
  setRole(index: number, role: ColumnRole): void {
    const columns = this.roster.columns.map((old, i) => {
      if (i === index) return role;
      return old === role && role !== 'name' ? 'unused' : old;
    });
    this.#read(this.roster.text, { ...this.state.corrections, columns });
  }

  async openFile(file: File): Promise<void> {
    const args = { name: shortName(file) };
    try {
      // UTF-16 takes two bytes for a character.
      const text = file.size > 2 * LONGEST_ROSTER ? '' : await readText(this.core, file);
      if (text.trim() && !isBinary(text)) this.#read(text, {});
      else this.update({ fileRefusal: { key: 'roster.not-text', args } });
    } catch (error) {
      this.update({ fileRefusal: toRemark(error) });
    }
  }

  #read(text: string, corrections: Corrections): void {
    this.update({ reading: readRoster(text, corrections), corrections, fileRefusal: undefined });
  }
}
