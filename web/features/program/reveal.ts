/** Scrolls to an element once it has been rendered; by default, no further than it must. */
export function reveal(
  root: ParentNode,
  selector: string,
  block: ScrollLogicalPosition = 'nearest',
): void {
  requestAnimationFrame(() => {
    const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
    root.querySelector(selector)?.scrollIntoView({ block, behavior });
  });
}
