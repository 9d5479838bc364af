"""Keeps two processes from changing one thing at once."""

import errno
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from claimbook.errors import ClaimbookError
from claimbook.layout import STATE

UNSUPPORTED = {errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP}
NO_LOCKS = (
    "lies on a file system that does not support locks, as some network mounts do not. "
    f"Make {STATE} a link to a folder on a local disk."
)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for other processes that hold this lock. It is freed however its holder ends."""
    from filelock import FileLock

    with ExitStack() as held:
        try:
            # A lock that is only a file would outlive a holder that was killed.
            held.enter_context(FileLock(path, fallback_to_soft=False))
        except OSError as error:
            if error.errno not in UNSUPPORTED:
                raise
            raise ClaimbookError(f"{path.parent} {NO_LOCKS}") from None
        yield
