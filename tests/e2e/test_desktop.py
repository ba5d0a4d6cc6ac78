"""The gallery and the examples in a real window, by keyboard and mouse."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from window import BUILT, PATIENCE, ROOT, Window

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


class ThemeFiles(unittest.TestCase):
    def assert_shows(self, gallery, place, color):
        shot, deadline = gallery.scratch / "shot.png", time.monotonic() + PATIENCE
        pixel = ["convert", shot, "-depth", "8", "-format", f"%[hex:p{{{place[0]},{place[1]}}}]", "info:"]
        while True:
            gallery.screenshot(shot)
            shown = subprocess.check_output(pixel, text=True, timeout=PATIENCE)[:6]
            if shown == color or time.monotonic() > deadline:
                return self.assertEqual(shown, color)

    def test_saving_restyles_the_gallery_and_a_mistake_leaves_the_last_good_theme(self):
        with tempfile.TemporaryDirectory() as folder:
            theme, draft, plate = (Path(folder, name) for name in ("theme.toml", "theme.toml~", "plate.png"))
            theme.write_text('version = 1\nface.selected = "#ff0000"\n')
            with Window("gallery", "--theme", theme) as gallery:
                gallery.keys("Down")
                self.assert_shows(gallery, QUALITY, "FF0000")

                subprocess.run(["convert", "-size", "8x8", "xc:#00ff00", plate], check=True)
                draft.write_text('version = 1\nskin.face.selected.picture = "plate.png"\n')
                draft.replace(theme)
                self.assert_shows(gallery, QUALITY, "00FF00")

                theme.write_text('version = 1\n\nfase = "#0000ff"\n')
                self.assert_shows(gallery, (640, 700), "400C10")
                self.assert_shows(gallery, QUALITY, "00FF00")
                self.assertIn("theme.toml:3: `fase` is unknown", gallery.errors.read_text())

                gallery.keys("Return", "Down", "Return")
                self.assertEqual(gallery.line(), "quality: High -> Ultra")
                self.assertTrue(gallery.rest(quiet=2))

    def test_a_file_is_checked_with_no_window(self):
        for file, status, printed in (("examples/themes/neon.toml", 0, ""), ("ruff.toml", 1, "ruff.toml:1: ")):
            command = [BUILT / "gallery", "--check-theme", ROOT / file]
            run = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
            self.assertEqual(run.returncode, status)
            self.assertIn(printed, run.stderr)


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
