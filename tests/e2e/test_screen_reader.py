"""The gallery through AT-SPI, on a bus of its own. Run with the system's Python, which has pyatspi."""

import os
import queue
import re
import subprocess
import tempfile
import unittest
import warnings

from window import PATIENCE, Window, lines_of, running


def setUpModule():
    """pyatspi connects as it is imported, so the bus comes first."""
    global pyatspi, GLib
    home = unittest.enterModuleContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS"):
        os.environ.pop(name, None)
    os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, GSETTINGS_BACKEND="memory", LANGUAGE="en")
    daemon = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    bus = unittest.enterModuleContext(running(daemon, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    send = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"]
    for switch in ("IsEnabled", "ScreenReaderEnabled"):
        arguments = ["string:org.a11y.Status", f"string:{switch}", "variant:boolean:true"]
        subprocess.run([*send, *arguments], check=True, capture_output=True, timeout=PATIENCE)

    warnings.filterwarnings("ignore", module="pyatspi|importlib")
    import pyatspi
    from gi.repository import GLib

    pyatspi.Registry.registerEventListener(lambda _: None, "object", "window")


def until(ask, what):
    """Asks again after each event on the bus, and returns the first true answer."""
    timed_out = []
    timer = GLib.timeout_add_seconds(PATIENCE, lambda: timed_out.append(True))
    while not timed_out:
        try:
            if answer := ask():
                GLib.source_remove(timer)
                return answer
        except GLib.Error:
            # A node went while it was being read.
            pass
        GLib.MainContext.default().iteration(may_block=True)
    raise AssertionError(f"never saw {what}")


def walk(node):
    for child in filter(None, node):
        yield child
        yield from walk(child)


def value_of(node):
    return node.queryText().getText(0, -1) if "Text" in node.get_interfaces() else node.description


def has(node, state):
    return node.getState().contains(getattr(pyatspi, f"STATE_{state}"))


class Gallery(unittest.TestCase):
    def setUp(self):
        self.gallery = self.enterContext(Window("gallery"))
        desktop = pyatspi.Registry.getDesktop(0)
        apps = lambda: (app for app in filter(None, desktop) if app.get_process_id() == self.gallery.app.pid)
        self.app = until(lambda: list(apps()), "the gallery on the bus")[0]
        self.assert_focus("toggle button", "VSync")

    def find(self, role, name):
        matches = lambda: [node for node in walk(self.app) if node.name == name and node.getRoleName() == role]
        return until(matches, f"a {role} called {name}")[0]

    def click(self, role, name):
        self.find(role, name).queryAction().doAction(0)

    def assert_value(self, role, name, value):
        until(lambda: value_of(self.find(role, name)) == value, f"{name} as {value!r}")

    def assert_focus(self, role, name):
        until(lambda: has(self.find(role, name), "FOCUSED"), f"the focus on {name}")


class Client(Gallery):
    def test_each_control_has_its_value(self):
        self.assertTrue(has(self.find("toggle button", "VSync"), "PRESSED"))
        self.assertEqual(self.find("slider", "Brightness").queryValue().currentValue, 50)
        self.assert_value("combo box", "Quality", "High")
        self.assert_value("combo box", "Theme", "Console")
        self.assert_value("comment", "Back", "Esc")
        self.click("page tab", "Controls")
        self.assert_value("push button", "Back key", "Esc")

    def test_a_toggle_a_slider_and_a_dropdown_are_operated(self):
        self.click("toggle button", "VSync")
        self.assertEqual(self.gallery.line(), "vsync: true -> false")
        self.find("slider", "Brightness").queryValue().currentValue = 70
        self.assertEqual(self.gallery.line(), "brightness: 50 -> 70")
        self.click("combo box", "Quality")
        self.click("list item", "Ultra")
        self.assertEqual(self.gallery.line(), "quality: High -> Ultra")
        self.assert_value("combo box", "Quality", "Ultra")
        self.assert_focus("combo box", "Quality")

    def test_a_stepper_is_usable_but_not_editable(self):
        theme = self.find("combo box", "Theme")
        self.assertEqual([has(theme, state) for state in ("SENSITIVE", "EDITABLE", "READ_ONLY")], [True, False, False])
        theme.queryComponent().grabFocus()
        self.assert_focus("combo box", "Theme")
        self.gallery.keys("Right")
        self.assert_value("combo box", "Theme", "Dark")

    def test_a_resting_field_is_set_and_read_and_a_password_is_not(self):
        self.click("page tab", "Profile")
        self.find("entry", "Name").queryEditableText().setTextContents("Åsa Lind")
        self.assertEqual(self.gallery.line(), 'name: "" -> Åsa Lind')
        self.assert_value("entry", "Name", "Åsa Lind")

        self.click("password text", "Party code")
        self.assert_focus("password text", "Party code editor")
        self.gallery.type("4711")
        self.assert_value("password text", "Party code editor", "••••")
        self.gallery.keys("Return")
        self.assert_focus("password text", "Party code")
        self.assert_value("password text", "Party code", "••••")
        self.assertNotIn("4711", str([(node.name, value_of(node)) for node in walk(self.app)]))


class Orca(Gallery):
    def setUp(self):
        super().setUp()
        # Orca logs what it says, and flushes each line only to a terminal.
        log, terminal = os.openpty()
        self.log = lines_of(self.enterContext(open(log, errors="replace")))
        self.addCleanup(os.close, terminal)
        command = ["orca", "--disable", "braille", "--debug-file", os.ttyname(terminal)]
        # With no speech server to start, it only logs.
        env = {**self.gallery.env, "SPEECHD_CMD": "/bin/false"}
        orca = self.enterContext(running(command, env=env, stderr=subprocess.DEVNULL))
        self.addCleanup(orca.kill)
        self.said = []
        self.assert_says("VSync")

    def assert_says(self, words):
        said = []
        while words not in " ".join(said):
            try:
                said += re.findall(r"SPEECH OUTPUT: '(.*?)\.?'", self.log.get(timeout=PATIENCE))
            except queue.Empty:
                self.fail(f"it said {said}, not {words!r}")
        self.said += said

    def test_it_speaks_values_and_their_changes_and_no_other_controls(self):
        script = [
            (["Down"], "Quality combo box High"),
            (["Down", "Down", "Down"], "Theme combo box Console"),
            (["Right"], "Dark"),
            (["q"], "Name entry"),
            (["Return"], "Name editor entry"),
            # What it says as an edit ends depends on how the events are bunched.
            (["A", "d", "a", "Return", "Down"], "Party code password text"),
            (["Up"], "Name entry Ada"),
        ]
        for keys, words in script:
            self.gallery.keys(*keys)
            self.assert_says(words)
        self.assertNotRegex(" ".join(self.said), "grayed|Language")
