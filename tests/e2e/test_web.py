"""The gallery that `trunk build` made, in headless Chromium."""

import functools
import http.server
import shutil
import threading
import time
import unittest

from playwright.sync_api import sync_playwright
from window import BUILT, PATIENCE, ROOT

FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
]

# A scripted pad, and a count of draw calls.
PROBES = """
window.pad = { id: "DualSense (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)", index: 0, connected: false,
  mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
window.polls = 0;
navigator.getGamepads = () => (polls++, [pad.connected ? pad : null]);
window.draws = 0;
const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements;
gl.drawElements = function (...args) { draws++; return draw.apply(this, args); };
"""
SOUTH, DOWN = 0, 13
VSYNC, QUALITY, ULTRA = (300, 162), (600, 216), (600, 416)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Web(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        handler = functools.partial(QuietHandler, directory=ROOT / "examples/dist")
        server = cls.enterClassContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.shutdown)
        cls.url = f"http://127.0.0.1:{server.server_port}"
        playwright = cls.enterClassContext(sync_playwright())
        cls.browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)

    def setUp(self):
        self.page = self.browser.new_page(viewport={"width": 1280, "height": 720}, has_touch=True)
        self.addCleanup(self.page.close)
        self.lines = []
        self.page.on("console", lambda message: message.type == "log" and self.lines.append(message.text))
        self.page.on("pageerror", lambda error: self.lines.append(str(error)))
        self.page.add_init_script(PROBES)
        with self.page.expect_console_message(lambda message: message.text == "ready", timeout=4000 * PATIENCE):
            self.page.goto(self.url)
        self.page.wait_for_function("draws > 0")

    def rest(self, quiet=0.4):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            before = self.page.evaluate("draws")
            self.page.wait_for_timeout(quiet * 1000)
            if self.page.evaluate("draws") == before:
                return
        self.fail("the page keeps drawing")

    def change_pad(self, script):
        """gilrs compares polls, so each change has to be seen by one."""
        polls = self.page.evaluate(f"() => {{ {script}; return polls; }}")
        self.page.wait_for_function(f"polls > {polls} + 1", polling=5)

    def assert_both_changed(self):
        self.rest()
        self.assertEqual(self.lines, ["vsync: true -> false", "quality: High -> Ultra"])

    def test_keyboard(self):
        for key in ("Enter", "ArrowDown", "Enter", "ArrowDown", "Enter"):
            self.page.keyboard.press(key)
        self.assert_both_changed()

    def test_mouse(self):
        for place in (VSYNC, QUALITY, ULTRA):
            self.page.mouse.click(*place)
            self.rest()
        self.assert_both_changed()

    def test_touch(self):
        for place in (VSYNC, QUALITY, ULTRA):
            self.page.touchscreen.tap(*place)
            self.rest()
        self.assert_both_changed()

    def test_typing(self):
        for key in ("q", "Enter"):
            self.page.keyboard.press(key)
            self.rest()
        self.page.keyboard.type("Quez e")
        self.page.keyboard.press("Enter")
        self.rest()
        self.assertEqual(self.lines, ['name: "" -> Quez e'])

    def test_a_pad_and_no_frames_while_it_is_idle(self):
        self.change_pad("pad.connected = true")
        for button in (SOUTH, DOWN, SOUTH, DOWN, SOUTH):
            self.rest()
            self.change_pad(f"pad.buttons[{button}] = {{ pressed: true, value: 1 }}")
            self.change_pad(f"pad.buttons[{button}] = {{ pressed: false, value: 0 }}")
        self.assert_both_changed()
        self.rest(quiet=2)
        self.page.screenshot(path=BUILT.parent / "web.png")
