"""Runs a record's `run` command, without a shell, and reads the measurements that it prints."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from typing import IO, Any

from claimbook.errors import Refusal
from claimbook.freshness import opacity
from claimbook.freshness.tracing import Trace
from claimbook.running.explaining import ProgramFailed

# How much of the end of each stream is read. The measurements must fit in it.
TAIL_BYTES = 64 * 1024 * 1024
FIRST_LINE_BYTES = 512


def run_program(command: str, data: Sequence[str], path: str, trace: Trace) -> dict[str, Any]:
    """`path` is the user's PATH, on which the program is found, and which it is given."""
    words = shlex.split(command)
    name = os.path.basename(words[0])
    trace.opaque = opacity.STARTS_A_PROCESS
    # So that it runs again when one of these files changes, or another comes before it on the PATH.
    with trace.recording():
        executable = shutil.which(words[0], path=path)
        if executable is None:
            raise Refusal(_why_not_found(words[0]))
        for file in _code_files(executable, words[1:], path):
            trace.note("content", file)
    arguments = [*words[1:], *(f"./{file}" if file.startswith("-") else file for file in data)]
    # Files, and not pipes, which a process that the program leaves behind would hold open.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        try:
            status = subprocess.call(
                [executable, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                env=os.environ | {"PATH": path},
            )
        except OSError as error:
            advice = "name its interpreter before it, as in `run: sh script.sh`"
            raise Refusal(f"{name} could not be started ({error.strerror}); {advice}") from None
        printed, complaints = _tail(out), _tail(err)
    if status:
        raise ProgramFailed(f"{name} {_ending(status)}", f"{printed}\n{complaints}".strip())
    try:
        measurements = json.loads(printed.rpartition("\n")[2])
    except (ValueError, RecursionError):
        measurements = None
    if not isinstance(measurements, dict):
        raise ProgramFailed(
            f"{name} printed no JSON object on its last line", f"{complaints}\n{printed}".strip()
        )
    return measurements


def _why_not_found(program: str) -> str:
    if os.path.isfile(program):
        return f"{program} cannot be run as it is; name its interpreter before it, as in `run: sh script.sh`"
    where = "does not exist" if os.path.dirname(program) else "is not on the PATH"
    return f"the program {program!r} {where}; install it, or mend `run`"


def _code_files(executable: str, arguments: Sequence[str], path: str) -> Iterator[str]:
    """The program, any interpreter that its first line names, and each file that the command names."""
    yield executable
    with open(executable, "rb") as stream:
        first_line = stream.readline(FIRST_LINE_BYTES)
    if first_line.startswith(b"#!"):
        named = (shutil.which(word, path=path) for word in os.fsdecode(first_line[2:]).split())
        yield from filter(None, named)
    yield from filter(os.path.isfile, arguments)


def _tail(stream: IO[bytes]) -> str:
    size = stream.seek(0, os.SEEK_END)
    stream.seek(max(0, size - TAIL_BYTES))
    return stream.read().decode("utf-8-sig", "replace").strip()


def _ending(status: int) -> str:
    if status > 0:
        return f"exited with status {status}"
    return f"was killed by signal {-status} ({signal.strsignal(-status)})"
