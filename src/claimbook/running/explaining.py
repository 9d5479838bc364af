"""The words for an exception that a check raised."""

import re
import subprocess
import traceback

from claimbook.errors import Refusal
from claimbook.freshness.installation import ENGINE
from claimbook.layout import slashed
from claimbook.model.redaction import Redactor

MAX_MESSAGE = 1000
MAX_DETAILS = 4000
# Of a program's output, this many lines and characters stand in the message itself.
LAST_LINES, MAX_OUTPUT = 3, 400
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
SHELL_FOUND_NO_COMMAND = 127
PATH_ADVICE = "; checks get a standard PATH, so to use your own, add PATH to `pass_env` in the settings"


class ProgramFailed(Exception):
    """A program gave no measurements. The end of what it printed may say why."""

    def __init__(self, message: str, output: str) -> None:
        super().__init__(message)
        self.output = output


def explain(error: BaseException, redact: Redactor) -> tuple[str, str]:
    """One line that is fit to publish, and the traceback for the terminal."""
    if isinstance(error, Refusal):
        return redact(str(error))[:MAX_MESSAGE], ""
    if isinstance(error, ProgramFailed):
        return _with_output(error, redact)
    report = traceback.TracebackException.from_exception(error)
    hidden = (f"{ENGINE}/", "<frozen importlib")
    report.stack[:] = [frame for frame in report.stack if not slashed(frame.filename).startswith(hidden)]
    # Redacted before it is cut short, or half a secret would be left.
    summary = redact(_summary(error, report))[:MAX_MESSAGE]
    if _is_a_missing_program(error, report):
        summary += PATH_ADVICE
    details = redact.without_secrets("".join(report.format())).replace(f"{redact.root}/", "")
    return summary + _place(report, redact.root), details[-MAX_DETAILS:]


def _with_output(error: ProgramFailed, redact: Redactor) -> tuple[str, str]:
    output = redact.without_secrets(COLOUR.sub("", error.output))[-MAX_DETAILS:]
    lines = [line.strip() for line in redact(output).splitlines() if line.strip()]
    end = " ⏎ ".join(lines[-LAST_LINES:])[-MAX_OUTPUT:]
    summary = redact(str(error)) + (f"; its output ends: {end}" if end else "")
    return summary, output.replace(f"{redact.root}/", "")


def _summary(error: BaseException, report: traceback.TracebackException) -> str:
    if isinstance(error, SystemExit):
        return f"the check called exit({error.code!r}), raising SystemExit"
    summary = f"{type(error).__name__}: {report}".removesuffix(": ")
    summary = ". ".join([summary, *map(str, getattr(error, "__notes__", ()))])
    return f"the check ran out of memory ({summary})" if isinstance(error, MemoryError) else summary


def _is_a_missing_program(error: BaseException, report: traceback.TracebackException) -> bool:
    if isinstance(error, subprocess.CalledProcessError):
        return error.returncode == SHELL_FOUND_NO_COMMAND
    return isinstance(error, FileNotFoundError) and any(f.name == "_execute_child" for f in report.stack)


def _place(report: traceback.TracebackException, root: str) -> str:
    """The last line of the ledger's own code that the exception passed through."""
    for frame in reversed(report.stack):
        file = slashed(frame.filename)
        if file.startswith(f"{root}/") and "site-packages" not in file:
            return f" (at {file.removeprefix(f'{root}/')}:{frame.lineno})"
    return ""
