/** Whether one change removed most of a text, as a paste over it does and typing does not. */
export function isRewrite(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const removed = before.length - start - end;
  return removed > 1 && removed > before.length / 2;
}
