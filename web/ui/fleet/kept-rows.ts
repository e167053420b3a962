// A fleet's text cannot hold 0 ships of a shape, so the editor itself remembers such rows.
import { Directive, directive } from 'lit/directive.js';
import type { FleetEntry } from '../../../wasm/lab-types.js';

/** `onEmptied` is to be called when the row's last ship is taken away. */
type RenderRows = (rows: FleetEntry[], onEmptied: (entry: FleetEntry) => void) => unknown;

class KeptRows extends Directive {
  #rows: FleetEntry[] = [];
  readonly #emptied = new Set<string>();

  render(fleet: readonly FleetEntry[], renderRows: RenderRows) {
    const rows = [...fleet];
    // An empty row stays after the row that it followed.
    let place = 0;
    for (const entry of this.#rows) {
      const found = rows.findIndex(({ name }) => name === entry.name);
      if (found >= 0) place = found + 1;
      else if (this.#emptied.has(entry.name)) rows.splice(place++, 0, { ...entry, ships: 0 });
    }
    this.#rows = rows;
    return renderRows(rows, ({ name }) => this.#emptied.add(name));
  }
}

/** Renders the fleet's entries, and with them the rows that the user has emptied. */
export const keptRows = directive(KeptRows);
