"""Checks the Debian package and an install to another prefix. Takes the folder of their build."""

import gzip
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD = Path(sys.argv.pop()).resolve()


def run(*command):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
    return result.stdout


class Package(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.prefix = Path(folder.name) / "any prefix"
        run("cmake", "--install", BUILD, "--prefix", cls.prefix)
        [cls.deb] = BUILD.glob("*.deb")

    def test_the_validators_find_no_error(self):
        run("lintian", "--fail-on", "error", self.deb)
        run("desktop-file-validate", self.prefix / "share/applications/snake-game.desktop")
        [metainfo] = self.prefix.glob("share/metainfo/*")
        report = subprocess.run(["appstreamcli", "validate", "--no-net", metainfo],
                                capture_output=True, text=True)
        faults = set(re.findall(r"(?m)^[EW]: \S+ ([\w-]+)", report.stdout))
        # The project has no home page to name, which AppStream 1.0 warns of.
        self.assertLessEqual(faults, {"url-homepage-missing"})
        self.assertTrue(report.returncode == 0 or faults, report.stdout + report.stderr)

    def test_the_launcher_needs_no_path(self):
        def command(prefix):
            launcher = (prefix / "share/applications/snake-game.desktop").read_text()
            return shlex.split(re.search("^Exec=(.*)", launcher, re.MULTILINE)[1])

        self.assertEqual(command(self.prefix), [str(self.prefix / "bin/snake-game")])
        unpacked = self.prefix.parent / "unpacked"
        run("dpkg", "--extract", self.deb, unpacked)
        self.assertEqual(command(unpacked / "usr"), ["/usr/games/snake-game"])
        self.assertTrue((unpacked / "usr/games/snake-game").exists())

    def test_no_file_has_a_name_that_bsdgames_owns(self):
        names = {Path(line.split()[-1]).name for line in run("dpkg", "-c", self.deb).splitlines()}
        self.assertLessEqual({"snake-game", "snake-game.6.gz", "snake-game.svg"}, names)
        self.assertFalse({"snake", "snake.6", "snake.6.gz"} & names)

    def test_it_depends_on_its_libraries_and_font(self):
        depends = run("dpkg", "--field", self.deb, "Depends")
        for package in ("libsdl2", "libcairo2", "libpangocairo", "fonts-quicksand"):
            self.assertIn(package, depends)

    def test_the_manual_page_says_all_that_the_help_does(self):
        page = gzip.decompress((self.prefix / "share/man/man6/snake-game.6.gz").read_bytes())
        page = page.decode().replace("\\-", "-").replace("\\(mu", "×")
        lines = re.findall(r"^ +(.+)", run(self.prefix / "bin/snake-game", "--help"), re.MULTILINE)
        self.assertGreater(len(lines), 50)
        for line in lines:
            self.assertIn(line, page)


if __name__ == "__main__":
    unittest.main()
