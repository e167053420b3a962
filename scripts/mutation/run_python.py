"""Runs Python programs in one process, as starting Python costs more than a small test.

Each line of input is a JSON list of a source, its input and its CPU seconds. Each line of output
is what that program printed, as a JSON string, or null if it failed.
"""

import contextlib
import functools
import io
import json
import resource
import signal
import sys
from types import CodeType

MEMORY_BYTES = 2**30


@functools.lru_cache(maxsize=2)
def compiled(source: str) -> CodeType:
    return compile(source, "program", "exec")


def time_out(*_: object) -> None:
    raise TimeoutError


def run(source: str, text: str, seconds: float) -> str:
    sys.stdin = io.StringIO(text)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            exec(compiled(source), {"__name__": "__main__"})
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    return output.getvalue()


signal.signal(signal.SIGPROF, time_out)
# macOS refuses this limit.
with contextlib.suppress(ValueError):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
for request in sys.__stdin__:
    try:
        reply = run(*json.loads(request))
    except Exception:
        reply = None
    print(json.dumps(reply), flush=True)
