"""The gallery that `trunk build` made, in Firefox under Xvfb. Playwright drives only its own build, so this uses Marionette."""

import functools
import gc
import http.server
import os
import shutil
import socket
import tempfile
import threading
import unittest
import warnings
from unittest import mock

from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette
from test_web import DOWN, PROBES, QUALITY, SOUTH, ULTRA, VSYNC, QuietHandler
from window import PATIENCE, ROOT, x_server

DIST = ROOT / "examples/dist"
PREFERENCES = {
    # The page is served from an address, so this only keeps Firefox from calling home.
    "network.dns.disabled": True,
    "webgl.force-enabled": True,
}
CONSOLE = """
window.lines = [];
console.log = console.error = line => lines.push(line);
console.debug = line => window.ready ||= line == "ready";
addEventListener("error", error => lines.push(error.message));
"""
AWAIT = """
const done = arguments[0], look = () => (%s) ? done() : requestAnimationFrame(look);
look();
"""


class ProbedPage(QuietHandler):
    def do_GET(self):
        if self.path != "/":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        # A plain script runs before the page's module, wherever it stands.
        self.wfile.write(f"{(DIST / 'index.html').read_text()}<script>{PROBES}{CONSOLE}</script>".encode())


class Firefox(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        handler = functools.partial(ProbedPage, directory=DIST)
        server = cls.enterClassContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.shutdown)
        cls.url = f"http://127.0.0.1:{server.server_port}/"

        # Headless, it has no WebGL.
        home = cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        env = cls.enterClassContext(x_server({"PATH": os.environ["PATH"], "HOME": home}, "1600x1000"))
        cls.enterClassContext(mock.patch.dict(os.environ, env, clear=True))
        options = {"prefs": PREFERENCES, "workspace": home, "gecko_log": f"{home}/log"}
        # It leaks a socket at each try to connect.
        warnings.filterwarnings("ignore", category=ResourceWarning, module="marionette_driver")
        cls.browser = Marionette(bin=shutil.which("firefox-esr"), port=free_port(), **options)
        # Left until Python exits, the profile would fail to clean up after itself.
        cls.addClassCleanup(gc.collect)
        cls.addClassCleanup(delattr, cls, "browser")
        cls.addClassCleanup(cls.browser.cleanup)
        cls.browser.start_session()
        cls.browser.timeout.script = 4 * PATIENCE
        # The tests click places in a page of 1280 by 720.
        frame = cls.browser.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        cls.browser.set_window_rect(width=1280 + frame[0], height=720 + frame[1])

    def setUp(self):
        self.browser.navigate(self.url)
        self.until("(window.ready && draws > 0) || lines.length > 0")
        self.assert_printed()

    def run_script(self, script):
        return self.browser.execute_script(script, sandbox=None)

    def until(self, condition):
        self.browser.execute_async_script(AWAIT % condition, sandbox=None)

    def drawn(self, act):
        """Acts, and waits for the frame that answers."""
        draws = self.run_script("return draws")
        act()
        self.until(f"draws > {draws}")

    def press(self, *keys):
        for key in keys:
            self.drawn(self.browser.actions.sequence("key", "keyboard").send_keys(key).perform)

    def click(self, kind, *places):
        for place in places:
            pointer = self.browser.actions.sequence("pointer", kind, {"pointerType": kind})
            self.drawn(pointer.pointer_move(*place).click().perform)

    def change_pad(self, script):
        """gilrs compares polls, so each change has to be seen by one."""
        self.until(f"polls > {self.run_script(f'{script}; return polls')} + 1")

    def assert_printed(self, *lines):
        self.until(f"lines.length >= {len(lines)}")
        self.assertEqual(self.run_script("return lines"), list(lines))

    def assert_both_changed(self):
        self.assert_printed("vsync: true -> false", "quality: High -> Ultra")

    def test_keyboard(self):
        self.press(Keys.RETURN, Keys.DOWN, " ", Keys.DOWN, " ")
        self.assert_both_changed()

    def test_mouse(self):
        self.click("mouse", VSYNC, QUALITY, ULTRA)
        self.assert_both_changed()

    def test_touch(self):
        self.click("touch", VSYNC, QUALITY, ULTRA)
        self.assert_both_changed()

    def test_typing(self):
        self.press("q", " ", *"Quez e", Keys.RETURN)
        self.assert_printed('name: "" -> Quez e')

    def test_pad(self):
        self.change_pad("pad.connected = true")
        for button in (SOUTH, DOWN, SOUTH, DOWN, SOUTH):
            self.change_pad(f"pad.buttons[{button}] = {{ pressed: true, value: 1 }}")
            self.change_pad(f"pad.buttons[{button}] = {{ pressed: false, value: 0 }}")
        self.assert_both_changed()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
