"""Standard streams that are closed, and pipes that nobody reads."""

import os
from pathlib import Path

from pipes import fill, wait_for_message
from program import json_lines
from window_case import WindowTest

LONG_GAME = ("--autopilot", "--seed", 1, "--speed", 1)


class Streams(WindowTest):
    def open_into_full_pipe(self, streams, *arguments):
        """Returns the game, and the pipe's reading end."""
        reader, writer = os.pipe()
        fill(writer)
        game = self.open(*arguments,
                         preexec_fn=lambda: [os.dup2(writer, stream) for stream in streams])
        os.close(writer)
        pipe = os.fdopen(reader, "rb")
        self.addCleanup(pipe.close)
        return game, pipe

    def test_no_file_or_connection_takes_the_place_of_a_closed_stream(self):
        game = self.open(preexec_fn=lambda: os.closerange(0, 3))
        game.wait_for_panel()
        for stream in range(3):
            self.assertTrue(Path(f"/proc/{game.process.pid}/fd/{stream}").is_dir())
        game.quit()

    def test_output_to_a_closed_stream_fails_and_goes_nowhere_else(self):
        result = self.snake("simulate", "--games", 200, "--trace", "trace", status=1,
                            preexec_fn=lambda: os.close(1))
        self.assertIn("cannot write the output", result.stderr)
        self.assertNotIn("seed", (self.home / "trace").read_text())

    def test_an_unread_trace_pauses_the_game_and_loses_no_line(self):
        game, pipe = self.open_into_full_pipe([1], *LONG_GAME, "--trace", "-")
        wait_for_message(game.process.stderr, b"Nothing is reading the trace")
        game.wait_for_panel()
        trace = wait_for_message(pipe, b'"frame":49,')
        game.quit()
        lines = json_lines((trace + pipe.read()).decode())
        self.assertEqual(lines, self.simulate(*LONG_GAME, "--frames", len(lines) - 1, "--trace=-"))

    def test_it_can_be_quit_though_no_output_is_ever_read(self):
        game, _ = self.open_into_full_pipe([1, 2], *LONG_GAME, "--trace=-", "--record=/dev/stdout")
        game.wait_for_panel()
        self.desktop.press("ctrl+q")
        self.assertEqual(game.process.wait(30), 1)

    def test_a_named_pipe_may_get_its_reader_late(self):
        os.mkfifo(self.home / "pipe")
        game = self.open("--trace", "pipe")
        game.wait_for_panel()
        with (self.home / "pipe").open("rb") as pipe:
            wait_for_message(pipe, b'"frame":0,')
            self.assertEqual(game.quit(), "")
