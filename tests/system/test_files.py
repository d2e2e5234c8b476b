"""Links, drafts and limits: what the system does to the player's files."""

import fcntl
import os
import resource

from pipes import wait_for_message
from program import SAMPLES, SNAKE, ProgramTest, wait_for
from window_case import CHANGE_SIZE, WindowTest


class WithoutWindow(ProgramTest):
    def start_and_stop(self):
        self.assertIn("no display", self.snake(status=1).stderr)

    def test_abandoned_drafts_are_removed_and_nothing_else(self):
        self.put(self.home / "dotfiles/snake", b"")
        abandoned = [self.settings.parent / "settings.ini.part-a1B2c3",
                     self.home / "dotfiles/snake.part-a1B2c3",
                     self.data / "scores.txt.part-a1B2c3",
                     self.data / "replays/deeper/last.replay.part-a1B2c3"]
        kept = [self.data / "scores.txt.part-INHAND", self.data / "scores.txt.part-1",
                self.settings.parent / "maze.part-second",
                self.home / "dotfiles/other.ini.part-a1B2c3"]
        for path in abandoned + kept:
            self.put(path, b"half")
        self.settings.symlink_to(self.home / "dotfiles/snake")
        (self.data / "elsewhere").symlink_to(self.home / "dotfiles")
        with kept[0].open() as in_hand:
            fcntl.flock(in_hand, fcntl.LOCK_EX)
            self.start_and_stop()
        self.assertEqual([path for path in abandoned + kept if path.exists()], kept)

    def test_settings_that_the_system_will_not_open_stay_in_place(self):
        self.settings.parent.mkdir(parents=True)
        self.settings.symlink_to(self.settings.name)
        self.start_and_stop()
        self.assertEqual(os.listdir(self.settings.parent), [self.settings.name])

    def test_a_recording_follows_a_dangling_link_and_clears_its_old_drafts(self):
        (self.home / "link").symlink_to("game")
        draft = self.put(self.home / "game.part-a1B2c3", b"half")
        self.simulate("--record", "link")
        self.snake("verify", "game")
        self.assertFalse(draft.exists())

    def test_running_out_of_memory_is_a_failure_with_a_message(self):
        head = (SAMPLES / "small.replay").read_bytes().partition(b"turns")[0]
        self.put(self.home / "game", head + b"turns" + b" 1:up" * 3_300_000)
        self.env["ASAN_OPTIONS"] = "allocator_may_return_null=1:max_allocation_size_mb=8"

        def limit_memory():
            resource.setrlimit(resource.RLIMIT_DATA, (32 << 20, 32 << 20))
        is_sanitized = b"__asan_init" in SNAKE.read_bytes()  # it cannot start under a real limit
        result = self.snake("verify", "game", status=1,
                            preexec_fn=None if is_sanitized else limit_memory)
        self.assertIn("not enough memory", result.stderr)


class InWindow(WindowTest):
    def test_the_target_of_dangling_settings_is_made(self):
        self.settings.parent.mkdir(parents=True)
        self.settings.symlink_to("../../dotfiles/snake.ini")
        game = self.play()
        self.desktop.press(*CHANGE_SIZE)
        wait_for(self.settings.exists, "the save")
        self.assertEqual(game.quit(), "")
        self.assertIn("size = large", (self.home / "dotfiles/snake.ini").read_text())

    def test_healthy_files_stay_when_descriptors_run_out(self):
        self.put(self.settings, b"speed = 1\n")
        game = self.play()
        usual = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.prlimit(game.process.pid, resource.RLIMIT_NOFILE, (4, usual[1]))
        self.desktop.press(*CHANGE_SIZE)
        wait_for_message(game.process.stderr, b"Too many open files")
        resource.prlimit(game.process.pid, resource.RLIMIT_NOFILE, usual)
        game.quit()
        self.assertEqual(os.listdir(self.settings.parent), [self.settings.name])
        self.assertIn("speed = 1", self.settings.read_text())

    def test_full_settings_stay_as_they_are(self):
        full = b"#" * ((1 << 20) - 1) + b"\n"
        self.put(self.settings, full)
        game = self.play()
        self.desktop.press(*CHANGE_SIZE)
        self.assertIn("limit of 1 MiB", game.quit())
        self.assertTrue(self.settings.read_bytes() == full)
