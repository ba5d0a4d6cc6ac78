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
MOTION_BLUR, BRIGHTNESS = (300, 270), (700, 324)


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
            # On a busy machine the browser may not have offered a frame in that time.
            self.page.evaluate("async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }")
            if self.page.evaluate("draws") == before:
                return
        self.fail("the page keeps drawing")

    def change_pad(self, script):
        """gilrs compares polls, so each change has to be seen by one."""
        polls = self.page.evaluate(f"() => {{ {script}; return polls; }}")
        self.page.wait_for_function(f"polls > {polls} + 1", polling=5)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.rest()

    def tap_pad(self, *buttons):
        for button in buttons:
            self.rest()
            self.change_pad(f"pad.buttons[{button}] = {{ pressed: true, value: 1 }}")
            self.change_pad(f"pad.buttons[{button}] = {{ pressed: false, value: 0 }}")

    def picture_at(self, place):
        return self.page.screenshot(clip={"x": place[0], "y": place[1], "width": 4, "height": 4})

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
        self.press("q")
        self.page.keyboard.type("\nQuez e\n")
        self.rest()
        self.assertEqual(self.lines, ['name: "" -> Quez e'])

    def test_space_picks_in_a_list_and_is_not_typed_into_the_field_that_it_opens(self):
        self.press("Space", "ArrowDown", "Space", "ArrowDown", "Space")
        self.assert_both_changed()
        self.press("q")
        self.page.keyboard.type(" a b\n", delay=300)
        self.rest()
        self.assertEqual(self.lines[2:], ['name: "" -> a b'])

    def test_a_letter_that_is_bound_to_submit_takes_the_highlighted_option(self):
        self.press("e", "e", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "m", "q", "q")
        self.lines.clear()
        self.press("m", "ArrowDown", "m", "ArrowDown", "m")
        self.assert_both_changed()

    def test_a_slider_is_let_go_after_a_second_button_was_held_with_the_first(self):
        mouse = self.page.mouse
        mouse.click(*BRIGHTNESS)
        self.rest()
        place = (MOTION_BLUR[0], BRIGHTNESS[1])
        changes, at_rest = list(self.lines), self.picture_at(place)
        for change, button in ((mouse.down, "left"), (mouse.down, "right"), (mouse.up, "left"), (mouse.up, "right")):
            change(button=button)
            self.rest()
        mouse.move(BRIGHTNESS[0] - 150, BRIGHTNESS[1], steps=3)
        self.rest()
        self.assertEqual((len(changes), self.lines), (1, changes))
        self.assertEqual(self.picture_at(place), at_rest)

    def test_a_cancelled_touch_lets_go_with_no_other_input(self):
        browser = self.page.context.new_cdp_session(self.page)
        self.page.touchscreen.tap(*MOTION_BLUR)
        self.rest()
        at_rest, finger = self.picture_at(MOTION_BLUR), dict(zip("xy", MOTION_BLUR, strict=True))
        browser.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        # Long enough for the press to have faded in, after which only a poll brings a frame.
        self.page.wait_for_timeout(3000)
        self.assertNotEqual(self.picture_at(MOTION_BLUR), at_rest)
        browser.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        self.rest(quiet=1)
        self.assertEqual(self.picture_at(MOTION_BLUR), at_rest)
        self.assertEqual(self.lines, ["motion_blur: false -> true"])

    def test_a_pad_types_into_a_plain_text_box(self):
        self.press("q", "End")
        self.change_pad("pad.connected = true")
        self.tap_pad(SOUTH, SOUTH)
        self.rest()
        self.page.screenshot(path=BUILT.parent / "web-keyboard.png")
        self.press("Enter")
        self.assertEqual(self.lines, ['motto: "" -> 1'])

    def test_a_pad_and_no_frames_while_it_is_idle(self):
        self.change_pad("pad.connected = true")
        self.tap_pad(SOUTH, DOWN, SOUTH, DOWN, SOUTH)
        self.assert_both_changed()
        self.rest(quiet=2)
        self.page.screenshot(path=BUILT.parent / "web.png")
