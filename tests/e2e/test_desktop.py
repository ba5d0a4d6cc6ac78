"""The gallery and the examples in a real window, by keyboard and mouse."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from window import BUILT, PATIENCE, Window

VSYNC, QUALITY, ULTRA = (300, 162), (600, 216), (600, 416)


class Gallery(unittest.TestCase):
    def test_the_keyboard_changes_a_toggle_and_a_dropdown(self):
        with Window("gallery") as gallery:
            gallery.keys("Return", "Down", "Return", "Down", "Return")
            self.assertEqual(gallery.line(), "vsync: true -> false")
            self.assertEqual(gallery.line(), "quality: High -> Ultra")

    def test_the_mouse_changes_a_toggle_and_a_dropdown_and_then_nothing_is_drawn(self):
        with Window("gallery") as gallery:
            for place in (VSYNC, QUALITY, ULTRA):
                gallery.click(*place)
            self.assertEqual(gallery.line(), "vsync: true -> false")
            self.assertEqual(gallery.line(), "quality: High -> Ultra")
            self.assertTrue(gallery.rest(quiet=2))

    def test_typing_reaches_a_text_field_and_an_island(self):
        with Window("gallery") as gallery:
            gallery.keys("q", "Return")
            gallery.type("Quez e")
            gallery.keys("Return", "End", "Return")
            self.assertEqual(gallery.line(), 'name: "" -> Quez e')
            gallery.type("x")
            self.assertEqual(gallery.line(), 'motto: "" -> x')

    def test_applied_settings_are_there_at_the_next_start(self):
        with tempfile.TemporaryDirectory() as data:
            for expected in ("vsync: true -> false", "vsync: false -> true"):
                with Window("gallery", data=data) as gallery:
                    gallery.keys("Return", "f")
                    self.assertEqual(gallery.line(), expected)
                    gallery.rest()

    def test_a_damaged_save_is_announced_and_kept(self):
        with tempfile.TemporaryDirectory() as data:
            folder = Path(data, "reticle-gallery")
            folder.mkdir()
            (folder / "app.ron").write_text("{ not a save")
            with Window("gallery", data=data) as gallery:
                gallery.keys("Return", "Return")
                self.assertEqual(gallery.line(), "vsync: true -> false")
                self.assertIn("could not be read", gallery.errors.read_text())
            self.assertEqual((folder / "app.unreadable-1.ron").read_text(), "{ not a save")

    def test_with_no_display_it_says_so_in_one_line(self):
        env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        run = subprocess.run([BUILT / "gallery"], env=env, capture_output=True, text=True, timeout=PATIENCE, check=False)
        self.assertEqual((run.returncode, len(run.stderr.splitlines())), (1, 1))
        self.assertIn("--example headless", run.stderr)


class Examples(unittest.TestCase):
    def test_headless_prints_what_a_subscriber_hears(self):
        printed = subprocess.check_output([BUILT / "examples/headless"], text=True, timeout=PATIENCE)
        heard = ["vsync: true -> false (Keyboard)", "vsync: false -> true (Pointer)", "quality: High -> Ultra (Gamepad)"]
        self.assertEqual(printed.splitlines(), heard)

    def test_the_custom_control_turns_and_navigates(self):
        with Window("examples/custom_control") as dials:
            dials.keys("Right", "Up")
            self.assertEqual(dials.line(), "Middle: 0.50 -> 0.55")

    def test_a_hotspot_starts_work_and_a_miss_reaches_the_scene(self):
        with Window("examples/hotspots") as scene:
            scene.click(20, 30)
            self.assertTrue(scene.line().startswith("beacon at"))
            scene.keys("Down", "Return")
            self.assertEqual(scene.line(), "Cinder: 2 moons")
