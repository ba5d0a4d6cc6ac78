"""An app that picks gilrs's XInput, with the manual's own dependencies, compiles for Windows."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from outsider import write_crate
from window import BUILT, ROOT

DEPENDENCIES = re.search(r"```toml\n(.*?xinput.*?)```", (ROOT / "docs/platforms.md").read_text(), re.DOTALL)[1]
OLDEST_GILRS = re.search(r'gilrs = \{ version = "(.*?)"', (ROOT / "egui-backend/Cargo.toml").read_text())[1]
PATCH = f'[patch.crates-io]\negui_reticle = {{ path = "{ROOT}/egui-backend" }}\n'


class XInput(unittest.TestCase):
    def test_it_compiles_with_the_pad_reader_and_the_oldest_gilrs_allowed(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_crate(folder, DEPENDENCIES + PATCH, 'fn main() { egui_reticle::add_pad_mappings("").unwrap() }')
        subprocess.run(["cargo", "update", "gilrs", "--precise", OLDEST_GILRS], cwd=folder, check=True)
        check = ["cargo", "check", "--target", "x86_64-pc-windows-msvc", "--target-dir", BUILT.parent]
        subprocess.run(check, cwd=folder, check=True)
