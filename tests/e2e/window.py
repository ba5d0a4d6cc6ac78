"""Runs a built example and reads what it prints: alone, or in a real window under Xvfb, driven with xdotool."""

import contextlib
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


@contextlib.contextmanager
def running(command, **options):
    """A process that is ended on the way out."""
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def x_server(env, size="1280x720"):
    """Gives the environment for its clients."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env) as xvfb:
        yield {**env, "DISPLAY": ":" + xvfb.stdout.readline().strip()}


def lines_of(stream):
    """A queue that is given each line as it comes."""
    lines = queue.Queue()

    def follow():
        # The stream is closed when its process is ended.
        with contextlib.suppress(OSError, ValueError):
            for line in stream:
                lines.put(line.strip())

    threading.Thread(target=follow, daemon=True).start()
    return lines


def switches_of(thread):
    """How often the thread with this folder in /proc has given up the processor."""
    status = (thread / "status").read_text()
    return sum(int(line.split()[1]) for line in status.splitlines() if "ctxt_switches" in line)


class Program(contextlib.ExitStack):
    """A context manager around one program, which is kept off the desktop of whoever runs the tests."""

    def __init__(self, program, *args, data=None, env=None):
        super().__init__()
        self.command = [str(BUILT / program), *map(str, args)]
        self.scratch = Path(self.enter_context(tempfile.TemporaryDirectory()))
        inherited = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        self.env = {**inherited, "XDG_DATA_HOME": str(data or self.scratch), **(env or {})}

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self):
        self._launch()

    def _launch(self):
        self.errors = self.scratch / "stderr"
        errors, pipe = self.enter_context(self.errors.open("w")), subprocess.PIPE
        self.app = self.enter_context(running(self.command, stdin=pipe, stdout=pipe, stderr=errors, env=self.env))
        self.lines = lines_of(self.app.stdout)

    def line(self):
        try:
            return self.lines.get(timeout=PATIENCE)
        except queue.Empty:
            raise AssertionError(f"nothing was printed; stderr has: {self.errors.read_text()}") from None

    def wakeups(self):
        """How often the thread that draws has gone to sleep. Each frame adds at least one."""
        return switches_of(Path(f"/proc/{self.app.pid}/task/{self.app.pid}"))

    def rest(self, quiet=0.5, limit=PATIENCE):
        """Waits until nothing has been drawn for `quiet` seconds. Returns whether that happened in time."""
        deadline = time.monotonic() + limit
        while time.monotonic() < deadline:
            before = self.wakeups()
            time.sleep(quiet)
            if self.wakeups() == before:
                return True
        return False


class Window(Program):
    """A program and its X server."""

    def __init__(self, program, *args, title="Reticle", size="1280x720", **options):
        super().__init__(program, *args, **options)
        self.title, self.size = title, size

    def _start(self):
        plain = {name: value for name, value in self.env.items() if name not in ("LD_PRELOAD", "UMOCKDEV_DIR")}
        self.tool_env = self.enter_context(x_server(plain, self.size))
        # The pointer starts in the middle, where it would hover something.
        self.xdotool("mousemove", 1279, 0)
        self._open()

    def _open(self):
        self.env["DISPLAY"] = self.tool_env["DISPLAY"]
        self._launch()
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", self.title).split()[0]
        self.focus()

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

    def screenshot(self, path):
        self.rest(0.3, limit=2)
        dump = subprocess.run(["xwd", "-id", self.id, "-silent"], env=self.tool_env, check=True, capture_output=True)
        subprocess.run(["convert", "xwd:-", "-strip", str(path)], input=dump.stdout, check=True, env=self.tool_env)
