"""The gallery as a client of Weston, with no X display of its own.

Weston draws into Xvfb, because its own headless back end has no way to be given input.
"""

import re
import subprocess
import time
import unittest

from test_desktop import QUALITY, ULTRA, VSYNC
from window import PATIENCE, Window, lines_of, running


class WaylandWindow(Window):
    def __init__(self, program, scale=1):
        super().__init__(program, size=f"{1280 * scale}x{720 * scale + 100}", env={"WAYLAND_DEBUG": "client"})
        self.scale = scale

    def _open(self):
        # Weston learns where the pointer is as that enters its window, and from then on only how far it moves.
        self.xdotool("mousemove", 0, 720 * self.scale + 50)
        runtime = {"XDG_RUNTIME_DIR": str(self.scratch)}
        weston = ["weston", "--no-config", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman"]
        weston += ["--socket=weston", "--width=1280", "--height=720", f"--scale={self.scale}"]
        log = lines_of(self.enter_context(running(weston, env=self.tool_env | runtime, stderr=subprocess.PIPE)).stderr)
        said = ""
        # The shell is loaded once the window and the socket are there.
        while not re.search(r"Loading module .*kiosk-shell", said):
            said += log.get(timeout=PATIENCE) + "\n"
        self.id = re.search(r"window id (\d+)", said)[1]
        self.env |= {**runtime, "WAYLAND_DISPLAY": "weston"}
        self._launch()
        self.xdotool("windowfocus", "--sync", self.id)
        self.await_message(r"wl_keyboard[@#]\d+\.enter")
        size = f"{1280 * self.scale}, {720 * self.scale}"
        self.await_message(rf"create_buffer\(new id (wl_buffer\S+), \d+, {size}, (?s:.*)\.attach\(\1,(?s:.*)\.commit")

    def await_message(self, pattern):
        """Waits for one between the program and the compositor."""
        deadline = time.monotonic() + PATIENCE
        while not re.search(pattern, log := self.errors.read_text()):
            assert time.monotonic() < deadline, f"no {pattern} after: {log[-2000:]}"
            time.sleep(0.05)


class Wayland(unittest.TestCase):
    def assert_both_changed(self, gallery):
        self.assertEqual(gallery.line(), "vsync: true -> false")
        self.assertEqual(gallery.line(), "quality: High -> Ultra")

    def test_the_keyboard_moves_picks_and_types(self):
        with WaylandWindow("gallery") as gallery:
            gallery.keys("Return", "Down", "space", "Down", "space")
            self.assert_both_changed(gallery)
            gallery.keys("q", "Return")
            gallery.type("Quez e")
            gallery.keys("Return")
            self.assertEqual(gallery.line(), 'name: "" -> Quez e')

    def test_the_mouse_works_at_each_scale_and_then_nothing_is_drawn(self):
        for scale in (1, 2):
            with self.subTest(scale=scale), WaylandWindow("gallery", scale) as gallery:
                for x, y in (VSYNC, QUALITY, ULTRA):
                    gallery.click(x * scale, y * scale)
                self.assert_both_changed(gallery)
                self.assertTrue(gallery.rest(quiet=2))
