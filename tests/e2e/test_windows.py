"""Three native windows on a display at 150%, with a mock pad. Run under `umockdev-wrapper`."""

import unittest

from mockpad import HAT_Y, SOUTH, XBOX_360, Testbed
from window import BUILT, Window


class Windows(unittest.TestCase):
    def setUp(self):
        self.pad = self.enterContext(Testbed()).add(XBOX_360)
        self.app = self.enterContext(Window("examples/windows", title="First", env={"WINIT_X11_SCALE_FACTOR": "1.5"}))

    def turn_to(self, title):
        self.app.id = self.app.xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]
        self.app.focus()
        self.assertTrue(self.app.rest(), "a window that grew, or fought for the pad, would keep asking for frames")

    def test_the_pad_and_the_keys_go_to_the_window_that_has_the_focus(self):
        for title in ("Immediate", "Deferred", "First"):
            self.turn_to(title)
            self.pad.tap(SOUTH)
            self.assertEqual(self.app.line(), f"{title.lower()} sound: false")
            self.pad.flick(HAT_Y, 1)
            self.pad.tap(SOUTH)
            self.app.screenshot(BUILT.parent / f"windows-{title.lower()}.png")
            self.app.keys("Down", "Return")
            self.assertEqual(self.app.line(), f"{title.lower()} size: Large")
        self.assertTrue(self.app.rest(quiet=2))
        self.assertTrue(self.app.lines.empty())

    def test_the_egui_window_keeps_its_size_through_many_frames(self):
        shots = [self.app.scratch / f"{name}.png" for name in ("before", "after")]
        self.turn_to("First")
        self.app.screenshot(shots[0])
        for step in range(40):
            self.app.xdotool("mousemove", "--window", self.app.id, 500 + step, 340, "sleep", 0.03)
        self.turn_to("First")
        self.app.screenshot(shots[1])
        self.assertEqual(shots[0].read_bytes(), shots[1].read_bytes())
