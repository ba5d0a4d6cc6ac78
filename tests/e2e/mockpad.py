"""Mock evdev devices that a test can plug, press and unplug on demand.

Run the test under `umockdev-wrapper`, and add the devices before starting the app.
"""

import ctypes as C
import os
import struct
import tempfile
import time
from dataclasses import dataclass, field

# Least, most, fuzz and flat.
STICK, BYTE, HAT = (-32768, 32767, 16, 128), (0, 255, 0, 0), (-1, 1, 0, 0)
X, Y, Z, RX, RY, RZ, GAS, BRAKE, HAT_X, HAT_Y = 0, 1, 2, 3, 4, 5, 9, 10, 16, 17
# Linux's names. Its Xbox drivers send NORTH for X and WEST for Y.
SOUTH, EAST, NORTH, WEST, START = 0x130, 0x131, 0x133, 0x134, 0x13B


@dataclass
class Model:
    name: str
    ids: tuple[int, int, int, int]
    """Bus, vendor, product and version."""
    keys: list[int]
    axes: dict[int, tuple[int, int, int, int]] = field(default_factory=dict)

    def guid(self):
        return struct.pack("<4I", *self.ids).hex()

    def ioctls(self):
        """umockdev matches on buffer length too, so each answer has the size that gilrs asks for."""

        def bits(size, codes):
            return sum(1 << code for code in codes).to_bytes(size, "little")

        answers = [
            ("EVIOCGID", 0, struct.pack("<4H", *self.ids)),
            ("EVIOCGNAME", len(self.name) + 1, self.name.encode().ljust(128, b"\0")),
            ("EVIOCGBIT(1)", 96, bits(96, self.keys)),
            ("EVIOCGBIT(3)", 8, bits(8, self.axes)),
            ("EVIOCGBIT(21)", 16, bits(16, [])),
            *((f"EVIOCGABS({code})", 0, struct.pack("<6i", 0, *limits, 0)) for code, limits in self.axes.items()),
        ]
        return "".join(f"{name} {result} {data.hex().upper()}\n" for name, result, data in answers)


XBOX_360 = Model(
    "Microsoft X-Box 360 pad",
    (3, 0x045E, 0x028E, 0x0114),
    [SOUTH, EAST, NORTH, WEST, 0x136, 0x137, 0x13A, START, 0x13C, 0x13D, 0x13E],
    {X: STICK, Y: STICK, Z: BYTE, RX: STICK, RY: STICK, RZ: BYTE, HAT_X: HAT, HAT_Y: HAT},
)


class Testbed:
    """A context manager around a mock /dev and /sys."""

    def __enter__(self):
        self.lib = C.CDLL("libumockdev.so.0")
        self.lib.umockdev_testbed_new.restype = C.c_void_p
        self.lib.umockdev_testbed_get_root_dir.restype = C.c_char_p
        self.bed = C.c_void_p(self.lib.umockdev_testbed_new())
        os.environ["UMOCKDEV_DIR"] = self.call("get_root_dir").decode()
        self.count = 0
        return self

    def __exit__(self, *_):
        C.CDLL("libgobject-2.0.so.0").g_object_unref(self.bed)

    def call(self, name, *args):
        return getattr(self.lib, "umockdev_testbed_" + name)(self.bed, *args)

    def add(self, model):
        self.count += 1
        return Device(self, model, 89 + self.count)


class Device:
    def __init__(self, bed, model, number):
        self.bed = bed
        path, node = f"/devices/virtual/input/input{number}/event{number}", f"/dev/input/event{number}"
        self.sys = f"/sys{path}".encode()
        record = f"P: {path}\nN: input/event{number}\nE: DEVNAME={node}\nE: SUBSYSTEM=input\nE: ID_INPUT_JOYSTICK=1\n"
        assert bed.call("add_from_string", f"{record}A: dev=13:{64 + number}\n".encode(), None)
        with tempfile.NamedTemporaryFile("w") as answers:
            print(model.ioctls(), end="", file=answers, flush=True)
            assert bed.call("load_ioctl", node.encode(), answers.name.encode(), None)
        self.fd = bed.call("get_dev_fd", node.encode())

    def _send(self, *events):
        stamp = divmod(time.time_ns() // 1000, 1_000_000)
        os.write(self.fd, b"".join(struct.pack("llHHi", *stamp, *event) for event in (*events, (0, 0, 0))))

    def button(self, code, down):
        self._send((1, code, int(down)))

    def axes(self, values):
        self._send(*((3, code, value) for code, value in values.items()))

    def axis(self, code, value):
        self.axes({code: value})

    def tap(self, *codes):
        for code in codes:
            self.button(code, True)
            self.button(code, False)

    def flick(self, code, value, rest=0):
        self.axis(code, value)
        self.axis(code, rest)

    def unplug(self):
        self.bed.call("uevent", self.sys, b"remove")

    def replug(self):
        self.bed.call("uevent", self.sys, b"add")

    def hang_up(self):
        """Goes without a word from udev. The testbed still has a descriptor to close."""
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self.fd)
