"""The files under `.claimbook/cache`. One that is missing, damaged or not ours counts as empty.

They are pickles, and loading a pickle can run code. So each is signed with a secret that lies outside the
ledger, where a commit can neither read nor replace it, and is loaded only if its signature is right. The
signature also covers the ledger's place, the engine's files and the installed packages.
"""

import hmac
import os
import pickle
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from claimbook.freshness.installation import ENGINE, installation
from claimbook.freshness.observing import fingerprint, observe
from claimbook.layout import STATE
from claimbook.model.inputs import Input

USER_CACHE = user_cache_path("claimbook")
SECRET_BYTES = SIGNATURE_BYTES = 32


class Shelf:
    """Holds one value. With no `root` it is the user's, for what follows from the software alone."""

    def __init__(self, root: Path | None, name: str) -> None:
        self.path = root / STATE / "cache" / name if root else USER_CACHE / name
        self._subject = fingerprint((str(self.path), _software())).encode()

    def read(self) -> Any:
        # A link could lead to a device that never ends.
        if self.path.is_symlink():
            return None
        try:
            data = memoryview(self.path.read_bytes())
            signature, content = data[:SIGNATURE_BYTES], data[SIGNATURE_BYTES:]
            is_ours = hmac.compare_digest(signature, self._sign(content))
        except OSError:
            return None
        return pickle.loads(content) if is_ours else None

    def write(self, value: object) -> None:
        """Does nothing if the ledger has no `.claimbook` yet, or if it cannot be written."""
        content = pickle.dumps(value, protocol=5)
        with suppress(OSError):
            signature = self._sign(content)
            self.path.parent.mkdir(exist_ok=True)
            # Not renamed into place: half a file has the wrong signature, and so does no harm.
            self.path.unlink(missing_ok=True)
            with open(self.path, "xb") as stream:
                stream.write(signature)
                stream.write(content)

    def _sign(self, content: bytes | memoryview) -> bytes:
        signer = hmac.new(_secret(), self._subject, "sha256")
        signer.update(content)
        return signer.digest()


@cache
def _software() -> str:
    return installation() + observe(ENGINE, Input("tree", ENGINE))


@cache
def _secret() -> bytes:
    file = USER_CACHE / "secret"
    with suppress(FileNotFoundError):
        if len(secret := file.read_bytes()) == SECRET_BYTES:
            return secret
    secret = os.urandom(SECRET_BYTES)
    file.parent.mkdir(parents=True, exist_ok=True)
    # Only its owner can read a temporary file.
    with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
        draft.write(secret)
    os.replace(draft.name, file)
    return secret
