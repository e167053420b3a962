// Scrolls to a part of the tab once it has been rendered; by default, no further than it must.
import type { CodeElement } from '../../ui/editor/code-element.js';

function scrollTo(find: () => Element | null, block: ScrollLogicalPosition = 'nearest'): void {
  const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
  requestAnimationFrame(() => find()?.scrollIntoView({ block, behavior }));
}

export function reveal(root: ParentNode, selector: string, block?: ScrollLogicalPosition): void {
  scrollTo(() => root.querySelector(selector), block);
}

/** A failing field that stands beside the editor comes into view with the editor's whole card. */
export function revealOutcome(root: ParentNode): void {
  scrollTo(() => {
    const card = root.querySelector<HTMLElement>('.failed .code');
    const isBeside =
      card && card.offsetTop === root.querySelector<HTMLElement>('.stage')?.offsetTop;
    return isBeside ? card : root.querySelector('.outcome');
  });
}

export const goToLine = (root: ParentNode, line: number, column = 1) =>
  root.querySelector<CodeElement>('.code sea-battle-code')?.goTo(line, column);
