"""Mock pads with motors play the `pad_controls` example through unmodified gilrs. Run under `umockdev-wrapper`."""

import ctypes as C
import errno
import queue
import struct
import time
import unittest
from pathlib import Path

from mockpad import HAT_X, NORTH, SOUTH, XBOX_360, Testbed
from window import PATIENCE, Window, switches_of

FF_RUMBLE, FF_SQUARE, FF_TRIANGLE, FF_SINE, FF_GAIN = 0x50, 0x58, 0x59, 0x5A, 0x60
UPLOAD_EFFECT, REMOVE_EFFECT, LIST_EFFECTS = 0x80, 0x81, 0x35
HANDLER = C.CFUNCTYPE(C.c_int, C.c_void_p, C.c_void_p, C.c_void_p)


class Motors:
    """Answers a mock pad's ioctls, and notes the effects that are sent to it."""

    def __init__(self, bed, model, node):
        self.lib, self.effects, self.answers = bed.lib, queue.Queue(), {}
        bases = {"EVIOCGID": 0x02, "EVIOCGNAME": 0x06, "EVIOCGBIT": 0x20, "EVIOCGABS": 0x40}
        for line in model.ioctls().splitlines():
            request, result, data = line.split()
            name, _, offset = request.rstrip(")").partition("(")
            self.answers[bases[name] + int(offset or 0)] = (int(result), bytes.fromhex(data))
        kinds = sum(1 << kind for kind in (FF_RUMBLE, FF_SQUARE, FF_TRIANGLE, FF_SINE, FF_GAIN))
        self.answers[LIST_EFFECTS] = (16, kinds.to_bytes(16, "little"))

        for name in ("base_new", "client_get_request", "client_get_arg", "data_resolve"):
            getattr(self.lib, "umockdev_ioctl_" + name).restype = C.c_void_p
        handler, self.callback = C.c_void_p(self.lib.umockdev_ioctl_base_new()), HANDLER(self._answer)
        C.CDLL("libgobject-2.0.so.0").g_signal_connect_data(handler, b"handle-ioctl", self.callback, None, None, 0)
        assert bed.call("attach_ioctl", node, handler, None)

    def _call(self, name, *args):
        return getattr(self.lib, "umockdev_ioctl_" + name)(C.c_void_p(args[0]), *args[1:])

    def _answer(self, _handler, client, _data):
        request = self._call("client_get_request", client)
        number, size, outcome = request & 0xFF, request >> 16 & 0x3FFF, (0, 0)
        if number in self.answers or number == UPLOAD_EFFECT:
            data = self._call("data_resolve", self._call("client_get_arg", client), C.c_size_t(0), C.c_size_t(size), None)
        if number in self.answers:
            result, answer = self.answers[number]
            self._call("data_update", data, C.c_size_t(0), answer, min(size, len(answer)))
            outcome = (result, 0)
        elif number == UPLOAD_EFFECT:
            effect, length = C.c_void_p(), C.c_int()
            self._call("data_retrieve", data, C.byref(effect), C.byref(length))
            millis, strong, weak = struct.unpack_from("10xH4xHH", C.string_at(effect, size))
            # Opening the motors uploads an empty effect.
            if millis:
                self.effects.put((round(strong / 65535, 2), round(weak / 65535, 2), millis))
        elif number != REMOVE_EFFECT:
            outcome = (-1, errno.ENOTTY)
        self._call("client_complete", client, C.c_long(outcome[0]), outcome[1])
        return True

    def pulse(self):
        """The strong motor, the weak one and the milliseconds of the next pulse, which must then be stopped."""
        pulse, stop = self.effects.get(timeout=PATIENCE), self.effects.get(timeout=PATIENCE)
        assert stop[:2] == (0, 0), stop
        return pulse


class RumblingTestbed(Testbed):
    """Gives each pad motors in place of its recorded answers, which cannot include force feedback."""

    def __init__(self):
        self.motors = []

    def call(self, name, *args):
        if name != "load_ioctl":
            return super().call(name, *args)
        self.motors.append(Motors(self, XBOX_360, args[0]))
        return True


class PadControls(unittest.TestCase):
    def setUp(self):
        bed = self.enterContext(RumblingTestbed())
        self.pads = [bed.add(XBOX_360) for _ in range(2)]
        self.motors = bed.motors
        self.game = self.enterContext(Window("examples/pad_controls"))

    def test_a_pulse_goes_only_to_the_pad_that_was_pressed_and_an_idle_screen_wakes_no_thread(self):
        self.pads[1].flick(HAT_X, -1)
        self.assertEqual((self.game.line(), self.motors[1].pulse()), ("Edge", (0.35, 0, 60)))
        self.assertTrue(self.motors[0].effects.empty())
        self.pads[0].tap(SOUTH)
        self.assertEqual((self.game.line(), self.motors[0].pulse()), ("Activated", (0, 0.4, 50)))

        self.assertTrue(self.game.rest(1))
        threads = Path(f"/proc/{self.game.app.pid}/task").iterdir()
        ours = [thread for thread in threads if (thread / "comm").read_text().startswith(("reticle", "gilrs"))]
        before = [switches_of(thread) for thread in ours]
        time.sleep(1)
        self.assertIn("reticle-rumble\n", [(thread / "comm").read_text() for thread in ours])
        self.assertEqual([switches_of(thread) for thread in ours], before)
        self.assertTrue(all(motors.effects.empty() for motors in self.motors))

    def test_a_tap_is_refused_and_a_hold_confirms_also_after_the_pad_was_unplugged(self):
        pad, motors = self.pads[0], self.motors[0]
        pad.tap(NORTH)
        self.assertEqual((self.game.line(), motors.pulse()), ("Refused", (0.6, 0.3, 150)))
        pad.unplug()
        self.game.rest()
        pad.replug()
        self.game.rest()
        pad.button(NORTH, True)
        self.assertEqual((self.game.line(), motors.pulse()), ("Activated", (0, 0.4, 50)))
