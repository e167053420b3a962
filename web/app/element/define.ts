import '../../services/texts/index.js';
import { BoardElement } from '../../ui/board/board-element.js';
import { TextEditor } from '../../ui/widgets/text-editor.js';
import { type Addresses, ElementContext } from './context.js';
import { SeaBattleElement } from './sea-battle.js';

/** Defines `<sea-battle>`, unless another copy of the script already has. */
export function defineSeaBattle(addresses: Addresses = {}): void {
  if (customElements.get('sea-battle')) return;
  ElementContext.addresses = addresses;
  customElements.define('sea-battle-board', BoardElement);
  customElements.define('sea-battle-text', TextEditor);
  customElements.define('sea-battle', SeaBattleElement);
}
