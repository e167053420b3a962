"""Compiles and runs a student's program as `python main.py` would.

The standard library is compiled as it is imported, which takes seconds for traceback, ast and json,
so this does without them.
"""

import _ast
import _io
import atexit
import builtins
import gc
import itertools
import os
import sys
import threading

FILE = "main.py"
SHOWN_FRAMES = 10
# The call of run() and run() itself. They must not count against the program's recursion limit.
HARNESS_FRAMES = 2
# Some judges have these. Any other unknown name is more likely a slip of the student's.
PACKAGES = {
    "numpy",
    "scipy",
    "sympy",
    "pandas",
    "numba",
    "networkx",
    "sortedcontainers",
}
BUILTINS = vars(builtins)
ORIGINAL_BUILTINS = dict(BUILTINS)

lines = []
code = None
thread_errors = []
threads_running = 0
has_asked_for_stack = False
get_recursion_limit, set_recursion_limit = sys.getrecursionlimit, sys.setrecursionlimit
# The program takes the place of __main__, so the reports are reached by this name.
sys.modules["_harness"] = sys.modules["__main__"]


def write_file(name, text):
    descriptor = os.open(name, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.write(descriptor, text.encode(errors="replace"))


def report(end, message, line=None, column=None, depth=0):
    write_file(
        ".report",
        f"{end}\n{line or 0}\n{column or 0}\n{depth}\n{message}",
    )


def quote(line, place=""):
    text = lines[line - 1].strip() if line and 0 < line <= len(lines) else ""
    return f'  File "{FILE}", line {line}{place}\n    {text}\n'


def describe(error):
    name, text = type(error).__name__, str(error)
    return f"{name}: {text}" if text else name


def end_of(error):
    if isinstance(error, MemoryError):
        return "memory"
    # Any other RecursionError comes from sys.getrecursionlimit(), as it would on any judge.
    if isinstance(error, RecursionError):
        return "stack" if "Stack overflow" in str(error) else "recursion"
    if isinstance(error, ModuleNotFoundError):
        package = (error.name or "").partition(".")[0]
        if package not in sys.modules and package in PACKAGES | sys.stdlib_module_names:
            return "module"
    return "crashed"


def report_exception(error):
    # The traceback may be a million entries long, so only its end is looked into.
    entries = []
    # The first entry is the harness's own.
    entry = error.__traceback__
    while entry := entry.tb_next:
        entries.append(entry)
    own = (entry for entry in reversed(entries) if entry.tb_frame.f_code.co_filename == FILE)
    shown = list(itertools.islice(own, SHOWN_FRAMES))
    log = "Traceback (most recent call last):\n"
    if len(shown) == SHOWN_FRAMES < len(entries):
        log += f"  [{len(entries) - SHOWN_FRAMES} more calls]\n"
    for entry in reversed(shown):
        log += quote(entry.tb_lineno, f", in {entry.tb_frame.f_code.co_name}")
    write_file("/dev/stderr", f"{log}{describe(error)[:1000]}\n")
    report(
        end_of(error),
        describe(error)[:1000],
        shown[0].tb_lineno if shown else None,
        depth=len(entries) if isinstance(error, RecursionError) else 0,
    )


def current_line():
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame and frame.f_lineno


def report_overflow():
    """Called on top of the frames of a program whose stack has overflowed."""
    report("stack", "Stack overflow", current_line())


def report_waiting():
    """Called on top of the frames of a program that was ended in a read."""
    # A thread in the background blocks only because it runs in place.
    is_background = threads_running and not has_asked_for_stack
    report("thread" if is_background else "waiting", "", current_line())
    flush_files()


def imported_names(node):
    if isinstance(node, _ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, _ast.ImportFrom) and node.module:
        yield node.module
    for child in getattr(node, "body", []):
        yield from imported_names(child)


def start_thread(thread):
    """There are no threads. Programs start one only for its larger stack, so it runs in place."""
    global threads_running
    threads_running += 1
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        thread_errors.append(error)
    threads_running -= 1


def ask_for_stack(size=0):
    global has_asked_for_stack
    has_asked_for_stack = True
    return 0


def open_streams():
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = _io.open(
            number,
            "w" if number else "r",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "strict",
            closefd=False,
        )
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def load():
    global code
    with open(FILE, encoding="utf-8-sig") as file:
        source = file.read()
    lines.extend(source.split("\n"))
    try:
        tree = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST)
        code = compile(tree, FILE, "exec")
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        write_file(
            "/dev/stderr",
            f"{quote(error.lineno) if error.lineno else ''}{message}\n",
        )
        return report("crashed", message, error.lineno, error.offset)
    except (MemoryError, RecursionError, ValueError) as error:
        return report("crashed", describe(error))
    # Imported now, they cost the runs nothing. A failure comes again in the run, with its line.
    for name in imported_names(tree):
        try:
            __import__(name)
        except Exception:
            continue
    open_streams()
    gc.collect()
    gc.freeze()


def flush_files():
    """Python would close them on its way out. The frozen objects are not searched."""
    files = [item for item in gc.get_objects() if issubclass(type(item), _io._IOBase)]
    for file in [
        sys.stdout,
        sys.stderr,
        *files,
        sys.__stdout__,
        sys.__stderr__,
    ]:
        try:
            file.flush()
        except Exception:
            continue


def run():
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = FILE
    error = None
    try:
        exec(code, vars(main))
    except BaseException as raised:
        error = raised
    atexit._run_exitfuncs()
    BUILTINS.update(ORIGINAL_BUILTINS)
    set_recursion_limit(1000)
    flush_files()
    if thread_errors:
        report_exception(thread_errors[0])
    elif error is not None and not (isinstance(error, SystemExit) and error.code in (None, 0)):
        report_exception(error)


sys.argv = [FILE]
sys.getrecursionlimit = lambda: get_recursion_limit() - HARNESS_FRAMES
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit + HARNESS_FRAMES, 2**31 - 1))
sys.setrecursionlimit(get_recursion_limit())
sys.dont_write_bytecode = True
threading.Thread.start = start_thread
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = ask_for_stack
open_streams()
