"""What the `pads` example makes of mock devices, through unmodified gilrs. Run under `umockdev-wrapper`."""

import re
import tempfile
import time
import unittest
from dataclasses import replace
from pathlib import Path

from mockpad import (
    BRAKE,
    BYTE,
    EAST,
    GAS,
    HAT,
    HAT_X,
    HAT_Y,
    NORTH,
    RX,
    RY,
    RZ,
    SOUTH,
    START,
    STICK,
    WEST,
    XBOX_360,
    Model,
    Testbed,
    X,
    Y,
    Z,
)
from window import Program, switches_of

# Of these, gilrs's database has only the first three and the touchpad's ids.
SNES = Model("USB gamepad", (3, 0x081F, 0xE401, 0x0110), list(range(0x120, 0x12A)), {X: BYTE, Y: BYTE})
STEAM_INPUT = replace(XBOX_360, name="Microsoft X-Box 360 pad 0", ids=(3, 0x28DE, 0x11FF, 1))
DUALSENSE = Model(
    "Sony Interactive Entertainment DualSense Wireless Controller",
    (3, 0x054C, 0x0CE6, 0x8111),
    [*XBOX_360.keys, 0x138, 0x139],
    XBOX_360.axes | dict.fromkeys((X, Y, RX, RY), BYTE),
)
TOUCHPAD = Model(
    f"{DUALSENSE.name} Touchpad", DUALSENSE.ids, [0x110, 0x145, 0x14A, 0x14D], {X: (0, 1919, 0, 0), Y: (0, 1079, 0, 0)}
)
NEW_XBOX = replace(XBOX_360, name="Microsoft Xbox Series S|X Controller", ids=(3, 0x045E, 0x0B12, 0x0518))
NEW_BLUETOOTH_XBOX = Model(
    "Xbox Wireless Controller",
    (5, 0x045E, 0x0B13, 0x0599),
    list(range(0x130, 0x13F)),
    dict.fromkeys((X, Y, Z, RZ), STICK) | {GAS: BYTE, BRAKE: BYTE, HAT_X: HAT, HAT_Y: HAT},
)
DPAD_UP, RIGHT_TRACKPAD, RIGHT_TRIGGER = 0x220, 18, 20
NEW_DECK = Model(
    "Steam Deck",
    (3, 0x28DE, 0x1205, 0x0999),
    [*DUALSENSE.keys, *range(DPAD_UP, DPAD_UP + 4)],
    dict.fromkeys((X, Y, RX, RY, HAT_X, HAT_Y, RIGHT_TRACKPAD, 19), STICK) | {RIGHT_TRIGGER: BYTE, 21: BYTE},
)
JOYSTICK = Model(
    "Home-made stick", (3, 0x1234, 0x5678, 1), SNES.keys, {X: STICK, Y: STICK, Z: STICK, HAT_X: HAT, HAT_Y: HAT}
)
FULL = 32767


class Pads(unittest.TestCase):
    def start(self, *models, mappings="", env=None):
        bed = self.enterContext(Testbed())
        devices = [bed.add(model) for model in models]
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), "gamecontrollerdb.txt")
        file.write_text(mappings)
        self.app = self.enterContext(Program("examples/pads", file, env=env))
        return devices

    def start_pad(self, model, family, **options):
        (pad,) = self.start(model, **options)
        self.expect(f"PadConnected {family}")
        return pad

    def expect(self, *expected):
        """A bare word is a tap of that button."""
        lines = [line for item in expected for line in ([item] if " " in item else [f"PadDown {item}", f"PadUp {item}"])]
        for line in lines:
            self.assertEqual(" ".join(re.findall(r"[-\w.]+", re.sub(r"PadId\(\d+\)", "", self.app.line()))), line)

    def expect_flick(self, stick, x, y):
        self.expect(f"Stick {stick} {x:.1f} {y:.1f}", f"Stick {stick} 0.0 0.0")

    def add_mapping(self, line):
        print(line, file=self.app.app.stdin, flush=True)
        return self.app.line()


class KnownPads(Pads):
    def test_a_d_pad_on_half_axes_moves_the_way_it_is_pressed(self):
        pad = self.start_pad(SNES, "Generic")
        for axis, value in ((Y, 255), (Y, 0), (X, 0), (X, 255)):
            pad.flick(axis, value, rest=127)
        self.expect("Down", "Up", "Left", "Right")

    def test_a_hat_that_swings_across_lets_go_first(self):
        pad = self.start_pad(XBOX_360, "Xbox")
        for value in (1, -1, 1, 0):
            pad.axis(HAT_X, value)
        self.expect("Right", "Left", "Right")

    def test_a_trigger_does_not_flutter_at_its_threshold(self):
        pad = self.start_pad(XBOX_360, "Xbox")
        for value in (180, 195, 185, 195, 170, 160, 185, 0):
            pad.axis(RZ, value)
        pad.tap(SOUTH)
        self.expect("RightTrigger", "South")

    def test_a_diagonal_is_one_move_and_a_tremble_is_none(self):
        pad = self.start_pad(XBOX_360, "Xbox")
        pad.axes({X: FULL, Y: -FULL})
        pad.axis(X, FULL - 50)
        pad.tap(SOUTH)
        self.expect("Stick Left 0.7 -0.7", "South")

    def test_steams_virtual_pad_has_xbox_prompts(self):
        self.start_pad(STEAM_INPUT, "Xbox")

    def test_a_touchpad_is_no_pad(self):
        line = f"{DUALSENSE.guid()},DualSense,a:b0,b:b1,leftx:a0,lefty:a1"
        for mappings in ("", line):
            with self.subTest(mappings):
                # As in a Flatpak.
                touchpad, pad = self.start(TOUCHPAD, DUALSENSE, mappings=mappings, env={"GILRS_DISABLE_UDEV": "1"})
                self.expect("PadConnected PlayStation")
                touchpad.axes({X: 1800, Y: 540})
                touchpad.tap(0x145)
                pad.tap(EAST)
                self.expect("East")
                self.doCleanups()

    def test_a_device_that_hangs_up_does_not_make_the_reader_spin(self):
        gone, pad = self.start(SNES, XBOX_360)
        self.expect("PadConnected Generic", "PadConnected Xbox")
        gone.hang_up()
        threads = Path(f"/proc/{self.app.app.pid}/task").iterdir()
        (reader,) = (thread for thread in threads if (thread / "comm").read_text() == "reticle-pads\n")
        before, start = switches_of(reader), time.monotonic()
        time.sleep(0.5)
        rate = (switches_of(reader) - before) / (time.monotonic() - start)
        # It looks 125 times a second, and each read of a mock device is a few switches. Spinning gives 25,000.
        self.assertTrue(0 < rate < 3000, rate)
        pad.tap(SOUTH)
        self.expect("South")


class UnknownPads(Pads):
    def test_an_xbox_pad_with_newer_firmware_has_x_and_triggers(self):
        other_maker = replace(NEW_XBOX, name="Turbo Pad", ids=(3, 0x1234, 1, 1))
        for model, family in ((NEW_XBOX, "Xbox"), (other_maker, "Generic")):
            with self.subTest(model.name):
                pad = self.start_pad(model, family)
                pad.tap(NORTH, WEST)
                pad.flick(Z, 255)
                pad.flick(RZ, 255)
                pad.flick(HAT_Y, 1)
                self.expect("West", "North", "LeftTrigger", "RightTrigger", "Down")
                self.doCleanups()

    def test_over_bluetooth_it_has_its_right_stick_too(self):
        pad = self.start_pad(NEW_BLUETOOTH_XBOX, "Xbox")
        pad.tap(NORTH)
        pad.flick(BRAKE, 255)
        pad.flick(GAS, 255)
        pad.flick(RZ, FULL, rest=-1)
        self.expect("West", "LeftTrigger", "RightTrigger")
        self.expect_flick("Right", 0, 1)

    def test_a_playstation_pad_with_newer_firmware_is_left_as_it_is(self):
        pad = self.start_pad(replace(DUALSENSE, ids=(3, 0x054C, 0x0CE6, 0x8999)), "PlayStation")
        pad.tap(NORTH, WEST, 0x139)
        self.expect("North", "West", "RightTrigger")

    def test_a_steam_deck_has_xbox_prompts_and_its_trackpads_press_nothing(self):
        pad = self.start_pad(NEW_DECK, "Xbox")
        pad.flick(HAT_X, FULL)
        pad.flick(RIGHT_TRACKPAD, FULL)
        pad.tap(NORTH, DPAD_UP)
        # Its triggers are both axes and keys.
        pad.axis(RIGHT_TRIGGER, 255)
        pad.tap(0x139)
        pad.axis(RIGHT_TRIGGER, 0)
        pad.tap(START)
        self.expect("West", "Up", "RightTrigger", "Start")


class SuppliedMappings(Pads):
    def test_signs_and_reversed_axes_are_followed(self):
        # As newer tools write it, with a checksum in the GUID and fields that gilrs refuses.
        guid = JOYSTICK.guid()[:4] + "abcd" + JOYSTICK.guid()[8:]
        fields = "a:b2,lefty:a1~,lefttrigger:+a2,righttrigger:-a2,-rightx:b0,+rightx:b1,dpup:h0.2,crc:cdab,platform:Linux,"
        text = f"# A comment\r\n{guid},Stick,{fields}\r\n\r\n{guid},Stick,b:b2,platform:Windows,\r\n"
        pad = self.start_pad(JOYSTICK, "Generic", mappings=text)
        pad.tap(0x122, 0x123)
        pad.flick(Z, FULL)
        pad.flick(Z, -FULL)
        pad.flick(HAT_X, 1)
        pad.flick(Y, FULL, rest=-1)
        self.expect("South", "LeftTrigger", "RightTrigger", "Up")
        self.expect_flick("Left", 0, -1)
        pad.tap(0x120)
        self.expect_flick("Right", -1, 0)

    def test_one_added_later_replaces_gilrs_own_and_no_press_is_lost(self):
        pad = self.start_pad(XBOX_360, "Xbox")
        pad.tap(SOUTH)
        self.expect("South")
        self.assertEqual(self.add_mapping(f"{XBOX_360.guid()},Swapped,a:b1,b:b0,leftx:a1,righty:a2,x:b99"), "added")
        pad.tap(SOUTH)
        pad.flick(Y, FULL, rest=-1)
        self.assertEqual(self.app.line(), "PadDisconnected(PadId(0))")
        self.expect("PadConnected Xbox", "East")
        self.expect_flick("Left", 1, 0)
        pad.flick(Z, 0, rest=127)
        self.expect_flick("Right", 0, -1)

    def test_the_players_mapping_replaces_the_apps(self):
        line = JOYSTICK.guid() + ",Stick,{}:b0"
        env = {"SDL_GAMECONTROLLERCONFIG": line.format("y")}
        self.start_pad(JOYSTICK, "Generic", mappings=line.format("a"), env=env).tap(0x120)
        self.expect("North")

    def test_a_joystick_is_ignored_until_it_is_mapped(self):
        stick, _ = self.start(JOYSTICK, XBOX_360)
        self.expect("PadConnected Xbox")
        self.assertEqual(self.add_mapping(f"{JOYSTICK.guid()},Stick,a:b0"), "added")
        stick.tap(0x120)
        self.expect("PadConnected Generic", "South")

    def test_a_bad_line_is_named_and_the_next_is_kept(self):
        pad = self.start_pad(JOYSTICK, "Generic", env={"SDL_GAMECONTROLLERCONFIG": f"junk\n{JOYSTICK.guid()},Stick,a:b0"})
        for field in ("a", "a:b", "a:é1", "a:b-1", "leftx:+a~", "dpup:h0.3", "a:b" + "9" * 30):
            answer = self.add_mapping(f"{JOYSTICK.guid()},Stick,b:b0,{field}")
            self.assertEqual(answer, f"line 1 of the pad mappings cannot be read at `{field}`")
        self.assertIn("`0300`", self.add_mapping("0300,Short,a:b0"))
        pad.tap(0x120)
        self.expect("South")
