"""Runs the built program with a home folder of its own."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "samples"
BUILD = Path(os.environ.get("SNAKE_BUILD", ROOT / "build" / "test"))
SNAKE = BUILD / "snake"


def json_lines(text):
    """The whole lines of a trace, which may still be growing."""
    return [json.loads(line) for line in text.split("\n")[:-1]]


def wait_for(condition, what):
    """Returns condition's first true result. The limit only keeps a failure from hanging."""
    give_up = time.monotonic() + 30
    while not (result := condition()):
        if time.monotonic() > give_up:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


class ProgramTest(unittest.TestCase):
    program = SNAKE

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.settings = self.home / ".config/snake/settings.ini"
        self.data = self.home / ".local/share/snake"
        kept = ("PATH", "LSAN_OPTIONS", "G_SLICE")
        self.env = {name: os.environ[name] for name in kept if name in os.environ}
        self.env["HOME"] = folder.name

    def put(self, path, contents):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        return path

    def snake(self, *arguments, status=0, **options):
        result = subprocess.run([self.program, *map(str, arguments)], env=self.env, cwd=self.home,
                                capture_output=True, text=True, timeout=120, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def simulate(self, *arguments):
        return json_lines(self.snake("simulate", *arguments).stdout)

    def assert_refusals(self, status, causes):
        """Each command line, split at its spaces, fails with its cause and prints nothing else."""
        for arguments, cause in causes.items():
            with self.subTest(arguments):
                result = self.snake(*arguments.split(), status=status)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")
