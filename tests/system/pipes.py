"""Pipes that are full, and reading from one without waiting for ever."""

import contextlib
import os

from program import wait_for


def fill(pipe):
    """Leaves no room in a pipe, with blanks that JSON ignores."""
    os.set_blocking(pipe, False)
    with contextlib.suppress(BlockingIOError):
        while True:
            os.write(pipe, b" " * 4096)
    os.set_blocking(pipe, True)


def wait_for_message(stream, message):
    """Returns all that was read on the way."""
    seen = bytearray()

    def has_come():
        with contextlib.suppress(BlockingIOError):
            seen.extend(os.read(stream.fileno(), 1 << 16))
        return message in seen
    os.set_blocking(stream.fileno(), False)
    wait_for(has_come, message)
    os.set_blocking(stream.fileno(), True)
    return bytes(seen)
