"""What the scripts say before they build, on a system whose package tools are mocks."""

import subprocess

from program import ROOT, ProgramTest

DEBIAN_12 = {"libsdl2-dev": "2.26.5+dfsg-1", "libpango1.0-dev": "1.50.12+ds-1",
             "cmake": "3.25.1-1", "binaryen": "108-1", "esbuild": "0.17.0-1+b2"}
OLD_SDL = {"libsdl2-dev": "2.0.20+dfsg-2ubuntu1.22.04.1"}

# Like a new system's, this apt-cache knows no package until the lists are updated.
# The mock apt-get fails to install, so that no script goes on to build.
MOCKS = {
    "sudo": 'exec "$@"',
    "apt-get": 'touch "$HOME/$1"; [ "$1" = update ]',
    "apt-cache": '[ -e "$HOME/update" ] || exit 0\n'
                 'printf "$2:\\n  Installed: (none)\\n  Candidate: %s\\n" "$(cat "$HOME/apt/$2")"',
    "dpkg-query": '[ -e "$HOME/installed/$3" ] || exit 1\n'
                  'case $2 in *Version*) cat "$HOME/installed/$3" ;; *) echo installed ;; esac',
}


class Scripts(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, body in MOCKS.items():
            self.put(self.home / "bin" / name, f"#!/bin/sh\n{body}\n".encode()).chmod(0o755)
        self.env["PATH"] = f"{self.home / 'bin'}:{self.env['PATH']}"
        self.set_versions("apt", DEBIAN_12)

    def set_versions(self, folder, versions):
        for package, version in versions.items():
            self.put(self.home / folder / package, f"{version}\n".encode())

    def error_of(self, command, status=1):
        name, *arguments = command.split()
        result = subprocess.run([ROOT / "scripts" / name, *arguments], env=self.env,
                                capture_output=True, text=True, timeout=60)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr

    def assert_refuses(self, command, reason, status=1):
        self.assertIn(reason, self.error_of(command, status), command)
        self.assertFalse((self.home / "install").exists(), command)

    def test_an_old_sdl_stops_each_script_before_it_installs_anything(self):
        self.set_versions("apt", OLD_SDL)
        for command in ("play", "package", "bench", "pictures", "test", "test unit", "test web",
                        "test desktop", "test package", "test unit model_rules"):
            self.assert_refuses(command, "libsdl2-dev 2.26 or newer, but this system's is 2.0.20")

    def test_an_installed_version_counts_before_the_one_on_offer(self):
        self.set_versions("installed", OLD_SDL)
        self.assert_refuses("play", "this system's is 2.0.20")

    def test_an_epoch_does_not_make_a_version_newer(self):
        self.set_versions("apt", {"cmake": "1:3.18.4-2"})
        self.assert_refuses("play", "cmake 3.21 or newer")

    def test_old_tools_stop_the_build_of_the_page(self):
        self.set_versions("apt", {"esbuild": "0.14.8-1"})
        self.assert_refuses("web --build-only", "esbuild 0.17 or newer")

    def test_versions_that_are_new_enough_go_on_to_be_installed(self):
        self.assertRegex(self.error_of("play"), "Installing .*libsdl2-dev")
        self.assertTrue((self.home / "install").exists())

    def test_a_package_that_apt_lacks_is_not_called_old(self):
        self.set_versions("apt", {"libsdl2-dev": "(none)"})
        self.assertIn("Could not install them", self.error_of("play"))

    def test_an_unknown_test_or_part_is_refused_at_once(self):
        self.assert_refuses("test unit model_rulez", "No test is named 'model_rulez'", status=2)
        self.assert_refuses("test unit model_.*", "No test is named", status=2)
        self.assert_refuses("test lint nonsense", "usage:", status=2)
