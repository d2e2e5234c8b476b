"""Each catalogue matches the code, and no language changes what programs and files get."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from program import ROOT, ProgramTest

CATALOGUES = sorted((ROOT / "po").glob("*.po"))
TRANSLATE = ROOT / "scripts/translate"
CODES = [catalogue.stem for catalogue in CATALOGUES]


def faults_from(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    return result.returncode, result.stderr


class Catalogues(unittest.TestCase):
    """scripts/translate brings the catalogues up to date."""

    def test_no_language_has_gone(self):
        self.assertLessEqual({"es", "pt", "fr", "de", "ru", "ja", "zh", "ar"}, set(CODES))

    def test_no_message_is_missing_unchecked_or_stale(self):
        with tempfile.TemporaryDirectory() as folder:
            template = Path(folder, "snake.pot")
            self.assertEqual(faults_from(TRANSLATE, "--template", template), (0, ""))
            for catalogue in CATALOGUES:
                with self.subTest(catalogue.name):
                    self.assertEqual(faults_from("msgcmp", "-N", catalogue, template), (0, ""))
                    self.assertNotIn("\n#~", catalogue.read_text("utf-8"))

    def test_each_translation_takes_the_arguments_of_its_english(self):
        # The code says which messages are formats, in case a catalogue has lost a flag.
        with tempfile.TemporaryDirectory() as folder:
            template, merged = Path(folder, "snake.pot"), Path(folder, "merged.po")
            faults_from(TRANSLATE, "--template", template)
            for catalogue in CATALOGUES:
                with self.subTest(catalogue.name):
                    faults_from("msgmerge", "-N", "-o", merged, catalogue, template)
                    faults = faults_from("msgfmt", "--check", "-o", "/dev/null", merged)
                    self.assertEqual(faults, (0, ""))


class CommandLine(ProgramTest):
    def test_its_output_is_the_same_in_every_language(self):
        commands = [["--help"], ["simulate", "--seed=1", "--frames=50"], ["simulate", "--speed=99"],
                    ["verify", "nothing.replay"]]
        english = [self.outputs_of(command) for command in commands]
        for code in CODES:
            self.env["LANGUAGE"] = code
            self.assertEqual([self.outputs_of(command) for command in commands], english, code)

    def outputs_of(self, command):
        result = subprocess.run([self.program, *command], env=self.env, cwd=self.home,
                                capture_output=True)
        return result.returncode, result.stdout, result.stderr
