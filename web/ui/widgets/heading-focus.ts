/** After an action that removes the control that began it. It waits for the next view to be drawn. */
export function focusHeading(root: ParentNode, selector: string): void {
  requestAnimationFrame(() => {
    const heading = root.querySelector<HTMLElement>(selector);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: 'nearest' });
  });
}
