// Finds the core's lines and columns in a JavaScript string.

const LINE_BREAK = /\r\n|[\n-\r\u0085\u2028\u2029]/g;

/** `column` counts characters, of which some take two places in a string. */
export function offsetOf(text: string, line: number, column: number): number {
  let offset = text.startsWith('\uFEFF') ? 1 : 0;
  const breaks = text.matchAll(LINE_BREAK);
  for (let passed = 1; passed < line; passed++) {
    const found = breaks.next().value;
    offset = found ? found.index + found[0].length : text.length;
  }
  for (let passed = 1; passed < column && offset < text.length; passed++) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (const _ of text.slice(0, offset).matchAll(LINE_BREAK)) line++;
  return line;
}

/** The character at `offset`, with a little of its line on each side. */
export function surroundings(text: string, offset: number): [string, string, string] {
  const reach = 14;
  const before =
    text
      .slice(Math.max(offset - reach, 0), offset)
      .split(LINE_BREAK)
      .at(-1) ?? '';
  const [here = ' ', ...after] = text.slice(offset, offset + reach).split(LINE_BREAK)[0] ?? '';
  return [before.length === reach ? `…${before}` : before, here, after.join('')];
}
