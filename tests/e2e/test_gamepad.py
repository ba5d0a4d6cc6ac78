"""A mock pad drives the gallery through unmodified gilrs. Run under `umockdev-wrapper`."""

import time
import unittest

from mockpad.mockpad import MockPad
from window import Window

SOUTH, EAST = 0x130, 0x131
STICK_Y, HAT_X, HAT_Y = 1, 16, 17


class Gamepad(unittest.TestCase):
    def setUp(self):
        self.pad = MockPad()
        self.addCleanup(self.pad.close)
        self.gallery = self.enterContext(Window("gallery"))

    def tap(self, button):
        self.pad.button(button, True)
        self.pad.button(button, False)

    def flick(self, axis, value):
        self.pad.axis(axis, value)
        self.pad.axis(axis, 0)

    def test_buttons_hat_and_stick_change_a_toggle_and_a_dropdown(self):
        self.tap(SOUTH)
        self.flick(HAT_Y, 1)
        self.tap(SOUTH)
        self.flick(STICK_Y, -32000)
        self.tap(SOUTH)
        self.assertEqual(self.gallery.line(), "vsync: true -> false")
        self.assertEqual(self.gallery.line(), "quality: High -> Medium")

    def test_an_idle_pad_with_a_drifting_stick_costs_no_frames(self):
        self.tap(SOUTH)
        self.gallery.line()
        self.assertTrue(self.gallery.rest())
        before = self.gallery.wakeups()
        for drift in (1500, -2500, 3000, 0) * 5:
            self.pad.axis(STICK_Y, drift)
            time.sleep(0.1)
        self.assertEqual(self.gallery.wakeups(), before)

    def test_unplugging_ends_a_hold_and_the_pad_works_again_when_it_is_back(self):
        for _ in range(3):
            self.flick(HAT_Y, 1)
        self.pad.axis(HAT_X, 1)
        self.assertEqual(self.gallery.line(), "brightness: 50 -> 55")
        self.assertEqual(self.gallery.line(), "brightness: 55 -> 60")
        self.pad.unplug()
        self.assertTrue(self.gallery.rest(), "a hold that went on would keep asking for frames")

        self.pad.replug()
        self.gallery.rest()
        self.flick(HAT_Y, -1)
        self.tap(SOUTH)
        while (line := self.gallery.line()).startswith("brightness"):
            pass
        self.assertEqual(line, "motion_blur: false -> true")

    def test_a_window_without_focus_ignores_the_pad(self):
        self.gallery.unfocus()
        self.flick(HAT_Y, 1)
        self.gallery.rest()
        self.gallery.focus()
        self.tap(SOUTH)
        self.assertEqual(self.gallery.line(), "vsync: true -> false")
