"""An app that picks gilrs's XInput, with the manual's own dependencies, compiles for Windows."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from window import BUILT, ROOT

DEPENDENCIES = re.search(r"```toml\n(.*?xinput.*?)```", (ROOT / "docs/platforms.md").read_text(), re.DOTALL)[1]
OLDEST_GILRS = re.search(r'gilrs = \{ version = "(.*?)"', (ROOT / "egui-backend/Cargo.toml").read_text())[1]

# The workspace's profile and lock file let this reuse what is already checked.
MANIFEST = f"""
[package]
name = "outsider"
edition = "2024"

[profile.dev.package."*"]
debug = false
opt-level = 1

[patch.crates-io]
egui_reticle = {{ path = "{ROOT / "egui-backend"}" }}

{DEPENDENCIES}
"""


class XInput(unittest.TestCase):
    def test_it_compiles_with_the_pad_reader_and_the_oldest_gilrs_allowed(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "src").mkdir()
        (folder / "src/lib.rs").write_text("pub use egui_reticle::add_pad_mappings;")
        (folder / "Cargo.toml").write_text(MANIFEST)
        shutil.copy(ROOT / "Cargo.lock", folder)
        subprocess.run(["cargo", "update", "gilrs", "--precise", OLDEST_GILRS], cwd=folder, check=True)
        check = ["cargo", "check", "--target", "x86_64-pc-windows-msvc", "--target-dir", BUILT.parent]
        subprocess.run(check, cwd=folder, check=True)
