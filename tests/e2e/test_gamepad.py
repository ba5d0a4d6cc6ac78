"""A mock pad drives the gallery through unmodified gilrs. Run under `umockdev-wrapper`."""

import time
import unittest

from mockpad import HAT_X, HAT_Y, SOUTH, XBOX_360, Testbed, Y
from window import Window


class Gamepad(unittest.TestCase):
    def setUp(self):
        self.pad = self.enterContext(Testbed()).add(XBOX_360)
        self.gallery = self.enterContext(Window("gallery"))

    def test_buttons_hat_and_stick_change_a_toggle_and_a_dropdown(self):
        self.pad.tap(SOUTH)
        self.pad.flick(HAT_Y, 1)
        self.pad.tap(SOUTH)
        self.pad.flick(Y, -32000)
        self.pad.tap(SOUTH)
        self.assertEqual(self.gallery.line(), "vsync: true -> false")
        self.assertEqual(self.gallery.line(), "quality: High -> Medium")

    def test_an_idle_pad_with_a_drifting_stick_costs_no_frames(self):
        self.pad.tap(SOUTH)
        self.gallery.line()
        self.assertTrue(self.gallery.rest())
        before = self.gallery.wakeups()
        for drift in (1500, -2500, 3000, 0) * 5:
            self.pad.axis(Y, drift)
            time.sleep(0.1)
        self.assertEqual(self.gallery.wakeups(), before)

    def test_unplugging_ends_a_hold_and_the_pad_works_again_when_it_is_back(self):
        for _ in range(3):
            self.pad.flick(HAT_Y, 1)
        self.pad.axis(HAT_X, 1)
        self.assertEqual(self.gallery.line(), "brightness: 50 -> 55")
        self.assertEqual(self.gallery.line(), "brightness: 55 -> 60")
        self.pad.unplug()
        self.assertTrue(self.gallery.rest(), "a hold that went on would keep asking for frames")

        self.pad.replug()
        self.gallery.rest()
        self.pad.flick(HAT_Y, -1)
        self.pad.tap(SOUTH)
        while (line := self.gallery.line()).startswith("brightness"):
            pass
        self.assertEqual(line, "motion_blur: false -> true")

    def test_a_window_without_focus_ignores_the_pad(self):
        self.gallery.unfocus()
        self.pad.flick(HAT_Y, 1)
        self.gallery.rest()
        self.gallery.focus()
        self.pad.tap(SOUTH)
        self.assertEqual(self.gallery.line(), "vsync: true -> false")
