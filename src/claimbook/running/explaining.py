"""The words for an exception that a check raised."""

import subprocess
import traceback

from claimbook.freshness.installation import ENGINE
from claimbook.layout import slashed
from claimbook.model.redaction import Redactor

MAX_MESSAGE = 1000
MAX_DETAILS = 4000
SHELL_FOUND_NO_COMMAND = 127
PATH_ADVICE = "; checks get a standard PATH, so to use your own, add PATH to `pass_env` in the settings"


class Refusal(Exception):
    """The engine cannot use what a check gave it. The message says all, so no traceback is shown."""


def explain(error: BaseException, redact: Redactor) -> tuple[str, str]:
    """One line that is fit to publish, and the traceback for the terminal."""
    if isinstance(error, Refusal):
        return redact(str(error))[:MAX_MESSAGE], ""
    report = traceback.TracebackException.from_exception(error)
    hidden = (f"{ENGINE}/", "<frozen importlib")
    report.stack[:] = [frame for frame in report.stack if not slashed(frame.filename).startswith(hidden)]
    # Redacted before it is cut short, or half a secret would be left.
    summary = redact(_summary(error, report))[:MAX_MESSAGE]
    if _is_a_missing_program(error, report):
        summary += PATH_ADVICE
    details = redact.without_secrets("".join(report.format())).replace(f"{redact.root}/", "")
    return summary + _place(report, redact.root), details[-MAX_DETAILS:]


def _summary(error: BaseException, report: traceback.TracebackException) -> str:
    if isinstance(error, SystemExit):
        return f"the check called exit({error.code!r}), raising SystemExit"
    summary = f"{type(error).__name__}: {report}".removesuffix(": ")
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
