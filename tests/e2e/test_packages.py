"""A new crate outside the checkout runs the README's example, from the packages and from a git URL."""

import re
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

from outsider import write_crate
from window import BUILT, ROOT, Window

CRATES = ["egui_reticle", "egui_reticle_core", "egui_reticle_reactive"]
EXAMPLE = re.search(r"```rust,no_run\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]

DEPENDENCIES = """
[dependencies]
eframe = { version = "0.38", default-features = false, features = ["default_fonts", "glow", "x11"] }
"""


class Packages(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_example_runs(self, dependency):
        write_crate(self.folder, DEPENDENCIES + dependency, EXAMPLE)
        subprocess.run(["cargo", "build", "--quiet", "--target-dir", BUILT.parent], cwd=self.folder, check=True)
        with Window("outsider", title="Options") as window:
            window.keys("Return")
            self.assertEqual(window.line(), "vsync: true -> false")

    def test_the_readme_shows_the_minimal_example(self):
        self.assertTrue((ROOT / "examples/examples/minimal.rs").read_text().endswith(EXAMPLE))

    def test_from_the_packages(self):
        patches = ""
        for crate in CRATES:
            (archive,) = (BUILT.parent / "package").glob(f"{crate}-*.crate")
            with tarfile.open(archive) as package:
                package.extractall(self.folder, filter="data")
            for name in ("README.md", "LICENSE-MIT", "LICENSE-APACHE"):
                self.assertEqual((self.folder / archive.stem / name).read_text(), (ROOT / name).read_text())
            patches += f'{crate} = {{ path = "{archive.stem}" }}\n'
        # A package's files all have one old date, so cargo would reuse what it built from an earlier package.
        for source in self.folder.rglob("*.rs"):
            source.touch()
        self.assert_example_runs(f'egui_reticle = "*"\n[patch.crates-io]\n{patches}')

    def test_from_a_git_url(self):
        self.assert_example_runs(f'egui_reticle = {{ git = "{ROOT.as_uri()}" }}\n')
