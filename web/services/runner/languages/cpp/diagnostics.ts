import type { BrowserLimit, CompileError, Diagnostic } from '../../types.js';
import { abridge } from '../../worker/disk.js';

export const SOURCE = 'main.cpp';

const ERROR = /^(?:\S+: )?(?:fatal )?error: (.*)/;
const OWN_PLACE = /^(?:In file included from )?main\.cpp:(\d+):(?:(\d+):)?/;
const FOREIGN_HEADER =
  /'((ext|bits|tr1|tr2|debug)\/.*|windows\.h|conio\.h|intrin\.h)' file not found|only meant to be used on x86/;

function placeIn(text: string): Omit<Diagnostic, 'message'> | undefined {
  const [, line, column] = OWN_PLACE.exec(text) ?? [];
  return line ? { line: Number(line), ...(column && { column: Number(column) }) } : undefined;
}

function limitIn(errors: Diagnostic[]): BrowserLimit | undefined {
  const text = errors.map(({ message }) => message).join('\n');
  if (FOREIGN_HEADER.test(text)) return 'header';
  return text.includes('with exceptions disabled') ? 'exceptions' : undefined;
}

/** One mistake with a template brings a flood of errors, of which the first at a place says most. */
function distinct(errors: Diagnostic[]): Diagnostic[] {
  const placed = errors.filter(
    ({ line, column }, index) =>
      line && index === errors.findIndex((other) => other.line === line && other.column === column),
  );
  return placed.length > 0 ? placed : errors;
}

export function readDiagnostics(log: string): CompileError {
  const errors: Diagnostic[] = [];
  for (const text of log.split('\n')) {
    const message = ERROR.exec(text)?.[1]?.replace(/^\S+\.o: /, '');
    const last = errors.at(-1);
    if (message) errors.push({ ...placeIn(text), message });
    // An error inside a template is followed by notes that lead back to the student's line.
    else if (last && !last.line && text.includes(' note: ')) Object.assign(last, placeIn(text));
  }
  if (errors.length === 0) errors.push({ message: log.trim().split('\n').at(-1) ?? '' });
  const browserLimit = limitIn(errors);
  return { errors: distinct(errors), log: abridge(log), ...(browserLimit && { browserLimit }) };
}
