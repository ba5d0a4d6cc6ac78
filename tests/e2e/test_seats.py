"""Two mock pads play the character select through unmodified gilrs. Run under `umockdev-wrapper`."""

import unittest

from mockpad import EAST, HAT_X, HAT_Y, SOUTH, START, XBOX_360, Testbed, X
from window import Window


class TwoPads(unittest.TestCase):
    def setUp(self):
        bed = self.enterContext(Testbed())
        self.first, self.second = bed.add(XBOX_360), bed.add(XBOX_360)
        self.game = self.enterContext(Window("examples/character_select"))
        self.second.tap(SOUTH)
        self.expect("Joined(Seat(0))")
        self.first.tap(START)
        self.expect("Joined(Seat(1))")

    def expect(self, *lines):
        self.assertEqual([self.game.line() for _ in lines], list(lines))

    def test_each_pad_moves_its_own_selection_and_presses_at_once_both_count(self):
        self.second.flick(HAT_X, 1)
        self.first.flick(X, 32000)
        self.first.flick(HAT_Y, 1)
        self.second.tap(SOUTH)
        self.first.tap(SOUTH)
        self.assertEqual({self.game.line(), self.game.line()}, {"P1 picks Fang", "P2 picks Viper"})

    def test_an_unplugged_pad_keeps_its_seat_and_its_place(self):
        self.first.flick(HAT_X, 1)
        self.game.rest()
        self.first.unplug()
        self.expect("Unplugged(Seat(1))")
        self.second.tap(SOUTH)
        self.expect("P1 picks Bones")
        self.assertTrue(self.game.rest(), "the screen sleeps while it waits for the pad")

        self.first.replug()
        self.expect("Returned(Seat(1))")
        self.first.tap(SOUTH)
        self.expect("P2 picks Fang")

    def test_a_pad_that_left_takes_back_an_unplugged_seat_and_the_keyboard_joins_too(self):
        self.first.flick(HAT_Y, 1)
        self.second.tap(EAST)
        self.game.rest()
        self.first.unplug()
        self.expect("Unplugged(Seat(1))")
        self.second.tap(SOUTH, SOUTH)
        self.expect("Returned(Seat(1))", "P2 picks Wisp")

        self.game.keys("Return", "Right", "Return")
        self.expect("Joined(Seat(0))", "P1 picks Fang")
