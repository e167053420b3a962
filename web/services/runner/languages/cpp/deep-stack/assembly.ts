// Reads the WebAssembly assembly that Clang prints with -S.

export interface Signature {
  parameters: string[];
  results: string[];
}

export interface Instruction {
  /** For a directive or a label, which start with a dot, this is the whole line. */
  name: string;
  operand: string;
}

export interface FunctionCode {
  name: string;
  /** The types of its locals, the parameters first. */
  locals: string[];
  body: Instruction[];
  /** The offsets of the text from its list of locals up to `end_function`. */
  start: number;
  end: number;
}

export interface Assembly {
  functions: FunctionCode[];
  signatureOf(name: string): Signature;
  /** The function that a name stands for: a constructor has two names. */
  resolve(name: string): string;
  /** The names whose address is taken, in code or in data. */
  addressed: Set<string>;
}

const FUNCTION =
  /^(?<head>(?<name>\S+):\n(?:\.L.*\n|\t\.(?:loc|file)\t.*\n)*\t\.functype\t\k<name> .*\n)(?<code>[\s\S]*?)\tend_function$/gm;

const typesIn = (list = '') => list.match(/\w+/g) ?? [];

/** Reads the end of a text such as `name (i32, f64) -> (i32)`. */
export function parseSignature(text: string): Signature {
  const [, parameters, results] = /\(([^()]*)\) -> \(([^()]*)\)/.exec(text) ?? [];
  return { parameters: typesIn(parameters), results: typesIn(results) };
}

export function parseInstructions(code: string): Instruction[] {
  return (code.match(/\S.*/g) ?? []).map((line) => {
    if (line.startsWith('.')) return { name: line, operand: '' };
    const [name = '', ...operands] = line.trim().split(/\s+/);
    return { name, operand: operands.join(' ') };
  });
}

/** Clang prints a name such as `обход` as it is, or in quotes, and its assembler takes neither. */
export const withAsciiNames = (text: string): string =>
  text
    .replace(/"([\w.]*\P{ASCII}[^"\s]*)"/gu, '$1')
    .replace(/\P{ASCII}/gu, (letter) => `_u${letter.codePointAt(0)}`);

export function parseAssembly(text: string): Assembly {
  const pairs = (pattern: RegExp) =>
    new Map(Array.from(text.matchAll(pattern), ([, key = '', value = '']) => [key, value]));
  const signatures = pairs(/^\t\.functype\t(\S+) (.*)/gm);
  const aliases = pairs(/^(\S+) = (\S+)$/gm);
  const resolve = (name: string) => aliases.get(name) ?? name;
  const signatureOf = (name: string) => parseSignature(signatures.get(resolve(name)) ?? '');

  const functions = Array.from(text.matchAll(FUNCTION), ({ groups = {}, index }) => {
    const { head = '', name = '', code = '' } = groups;
    const [declaration = '', types] = /^\t\.local\s(.*)/m.exec(code) ?? [];
    return {
      name,
      locals: [...signatureOf(name).parameters, ...typesIn(types)],
      body: parseInstructions(code.replace(declaration, '')),
      start: index + head.length,
      end: index + head.length + code.length,
    };
  });
  const addressed = new Set(
    [...pairs(/^\t(?:i32\.const|\.int32)\t([^\d\s.-]\S*)/gm).keys()].map(resolve),
  );
  return { functions, signatureOf, resolve, addressed };
}

/** Replaces the labels of `block $name` and `br $name` by depths, as the assembler needs. */
export function printInstructions(instructions: Instruction[]): string {
  const open: string[] = [];
  const depthOf = (label: string) => String(open.length - 1 - open.lastIndexOf(label));
  const print = ({ name, operand }: Instruction) => {
    if (/^(block|loop|if)$/.test(name)) {
      open.push(operand);
      return name;
    }
    if (/^end_(block|loop|if)$/.test(name)) open.pop();
    return `${name} ${name.startsWith('br') ? operand.replace(/\$\w+/g, depthOf) : operand}`;
  };
  return instructions.map((instruction) => `\t${print(instruction)}\n`).join('');
}
