import type { BrowserLimit, CompileError, Diagnostic } from '../../types.js';
import { abridge } from '../../worker/disk.js';

/** An error of Clang or of the linker. Only a place in the student's own source is kept. */
export interface ToolError extends Diagnostic {
  notes: Diagnostic[];
}

const ERROR = /^(?:\S+: )?(?:fatal )?error: (.*)/;
const NOTE = /^(?:\S+: note:|>>>) (.*)/;
const OWN_PLACE = /^main\.c(?:pp)?:(\d+):(?:(\d+):)?/;
/** The headers of GCC's library, of an operating system and of a processor. */
const FOREIGN_HEADER =
  /'((ext|bits|tr1|tr2|debug|parallel|sys|linux)\/.*|win\w+\.h|\w*intrin\.h)' file not found|only meant to be used on x86/;
/** GCC computes `const int side = sqrt(N)` as it compiles, and takes it for an array's size. */
const COMPUTED_CONSTANT = /\bconst\b[^;\n]*=[^;\n]*\b(sqrt|log2?|pow|ceil|floor)\(/;
const MOST_ERRORS = 10;

function placeIn(text: string): Omit<Diagnostic, 'message'> | undefined {
  const [, line, column] = OWN_PLACE.exec(text) ?? [];
  return line ? { line: Number(line), ...(column && { column: Number(column) }) } : undefined;
}

export function parseLog(log: string): ToolError[] {
  const errors: ToolError[] = [];
  for (const text of log.split('\n')) {
    const message = ERROR.exec(text)?.[1]?.replace(/^\S+\.o: /, '');
    const note = NOTE.exec(text)?.[1];
    if (message) errors.push({ ...placeIn(text), message, notes: [] });
    else if (note) errors.at(-1)?.notes.push({ ...placeIn(text), message: note });
  }
  return errors;
}

/** An error inside a template is followed by notes that lead back to the student's line. */
function locate({ notes, ...error }: ToolError): Diagnostic {
  return error.line ? error : { ...notes.find(({ line }) => line), message: error.message };
}

/** One mistake with a template brings a flood of errors, of which the first at a place says most. */
function distinct(errors: Diagnostic[]): Diagnostic[] {
  const placed = errors.filter(
    ({ line, column }, index) =>
      line && index === errors.findIndex((other) => other.line === line && other.column === column),
  );
  return placed.length > 0 ? placed : errors;
}

function limitOf({ message }: Diagnostic, code: string): BrowserLimit | undefined {
  if (FOREIGN_HEADER.test(message)) return 'header';
  const isGccArray =
    message === 'variable-sized object may not be initialized' ||
    (message.startsWith('variable length array declaration') && COMPUTED_CONSTANT.test(code));
  return isGccArray ? 'array' : undefined;
}

export function toCompileError(log: string, code: string): CompileError {
  const errors = parseLog(log).map(locate);
  if (errors.length === 0) errors.push({ message: log.trim().split('\n').at(-1) ?? '' });
  const browserLimit = errors.map((error) => limitOf(error, code)).find(Boolean);
  return {
    errors: distinct(errors).slice(0, MOST_ERRORS),
    log: abridge(log),
    ...(browserLimit && { browserLimit }),
  };
}
