"""Drives a stock Firefox through Marionette, its own protocol. Playwright cannot open a page in it."""

import json
import socket
import subprocess
from contextlib import contextmanager

from project import wait_until

# Port 0 makes Firefox pick one. Without DNS it cannot call its vendor's services.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True}


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self._receive()
        self.send("NewSession", timeouts={"implicit": 30_000})

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters])
        self.stream.write(f"{len(message)}:{message}".encode())
        self.stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value") if result else None

    def _receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def type(self, selector, text):
        [element] = self.send("FindElement", using="css selector", value=selector).values()
        self.send("ElementSendKeys", id=element, text=text)


@contextmanager
def started(program, profile):
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    port = profile / "MarionetteActivePort"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: port.exists() and port.read_text().strip())
            address = "127.0.0.1", int(port.read_text())
            with socket.create_connection(address, timeout=120) as link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
