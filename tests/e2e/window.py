"""Runs a built example in a real window under Xvfb, drives it with xdotool and reads what it prints."""

import os
import queue
import subprocess
import tempfile
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug"
PATIENCE = 30


class Window:
    """A context manager around one program and its X server."""

    def __init__(self, program, *args, title="Reticle", data=None, env=None):
        self.command = [str(BUILT / program), *map(str, args)]
        self.title = title
        self.scratch = tempfile.TemporaryDirectory()
        self.env = {**os.environ, "XDG_DATA_HOME": str(data or self.scratch.name), **(env or {})}
        self.env.pop("WAYLAND_DISPLAY", None)
        self.lines = queue.Queue()
        self.processes = []

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def _start(self):
        plain = {name: value for name, value in self.env.items() if name not in ("LD_PRELOAD", "UMOCKDEV_DIR")}
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
        self.processes.append(subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=plain))
        display = ":" + self.processes[0].stdout.readline().decode().strip()
        self.tool_env = {**plain, "DISPLAY": display}
        # The pointer starts in the middle, where it would hover something.
        self.xdotool("mousemove", 1279, 0)
        self.errors = Path(self.scratch.name, "stderr")
        with self.errors.open("w") as errors:
            env = {**self.env, "DISPLAY": display}
            self.app = subprocess.Popen(self.command, stdout=subprocess.PIPE, stderr=errors, env=env, text=True)
        self.processes.append(self.app)
        threading.Thread(target=lambda: [self.lines.put(line.strip()) for line in self.app.stdout], daemon=True).start()
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", self.title).split()[0]
        self.focus()

    def __exit__(self, *_):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()
            process.stdout.close()
        self.scratch.cleanup()

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(
            command, env=self.tool_env, check=True, timeout=PATIENCE, capture_output=True, text=True
        ).stdout

    def focus(self):
        """With no window manager, keys are lost until this."""
        self.xdotool("windowfocus", "--sync", self.id)
        self.rest(0.3, limit=2)

    def unfocus(self):
        root = subprocess.run(["xwininfo", "-root", "-int"], env=self.tool_env, check=True, capture_output=True, text=True)
        self.xdotool("windowfocus", root.stdout.split("Window id: ")[1].split()[0])
        self.rest()

    def keys(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        self.xdotool("type", "--delay", 30, text)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.id, x, y, "click", 1)

    def line(self):
        try:
            return self.lines.get(timeout=PATIENCE)
        except queue.Empty:
            raise AssertionError(f"nothing was printed; stderr has: {self.errors.read_text()}") from None

    def wakeups(self):
        """How often the thread that draws has gone to sleep. Each frame adds at least one."""
        status = Path(f"/proc/{self.app.pid}/task/{self.app.pid}/status").read_text()
        return sum(int(line.split()[1]) for line in status.splitlines() if "ctxt_switches" in line)

    def rest(self, quiet=0.5, limit=PATIENCE):
        """Waits until nothing has been drawn for `quiet` seconds. Returns whether that happened in time."""
        deadline = time.monotonic() + limit
        while time.monotonic() < deadline:
            before = self.wakeups()
            time.sleep(quiet)
            if self.wakeups() == before:
                return True
        return False

    def screenshot(self, path):
        self.rest(0.3, limit=2)
        dump = subprocess.run(["xwd", "-id", self.id, "-silent"], env=self.tool_env, check=True, capture_output=True)
        subprocess.run(["convert", "xwd:-", "-strip", str(path)], input=dump.stdout, check=True, env=self.tool_env)
