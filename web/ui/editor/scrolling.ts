/** Brings a line to the middle of its box, unless it is well in view. Nothing else scrolls. */
export function scrollToLine(box: Element, top: number, height: number): void {
  const { scrollTop, clientHeight } = box;
  const margin = clientHeight / 8;
  if (top >= scrollTop + margin && top + height <= scrollTop + clientHeight - margin) return;
  box.scrollTop = top - Math.max(clientHeight - height, 0) / 2;
}
