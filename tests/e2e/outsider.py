"""Makes a new crate outside the checkout."""

import shutil

from window import ROOT

# The workspace's profile and lock file let it reuse what is already built.
MANIFEST = """
[package]
name = "outsider"
edition = "2024"

[profile.dev.package."*"]
debug = false
opt-level = 1

"""


def write_crate(folder, dependencies, main):
    (folder / "src").mkdir()
    (folder / "src/main.rs").write_text(main)
    (folder / "Cargo.toml").write_text(MANIFEST + dependencies)
    shutil.copy(ROOT / "Cargo.lock", folder)
