//! From devices to events: what a host feeds in, and how it is routed.

mod bindings;
mod buttons;
mod clicks;
mod commands;
mod devices;
mod edge_scroll;
mod grabs;
mod hand;
mod hit;
mod hover;
mod modules;
mod nav;
mod pace;
mod pointer;
mod press;
mod presses;
mod repeat;
mod saved_bindings;
mod sticks;

use egui_reticle_reactive::Source;
use emath::{Pos2, Vec2};

pub use self::bindings::{BindingConflict, Bindings};
pub use self::buttons::{Device, Key, KeyOrButton, PadButton, PadFamily, PadId, Stick};
pub(crate) use self::commands::Commands;
use self::commands::Given;
pub use self::devices::BACKSPACE;
pub(crate) use self::devices::Devices;
pub(crate) use self::grabs::Grabs;
pub use self::grabs::{Editing, Grab};
pub(crate) use self::modules::Modules;
pub use self::modules::{InputModule, ModuleCx};
pub use self::nav::Nav;
pub(crate) use self::pace::Pace;
pub(crate) use self::pointer::Pointers;
pub use self::pointer::{PointerButton, PointerId};
pub(crate) use self::presses::Presses;
pub use self::saved_bindings::{BINDINGS_VERSION, BindingProblem, SavedBindings};
use crate::{Adjust, NodeId, Seat, Text, Tree};

/// One thing that a device reported. Positions are in the screen's own points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// The mouse or a finger is now here.
    PointerMoved(PointerId, Pos2),
    /// A button or a finger went down here. A finger is the left button.
    PointerDown(PointerId, PointerButton, Pos2),
    /// It came up here.
    PointerUp(PointerId, PointerButton, Pos2),
    /// The mouse left the screen, or something of the host's covers it. Its presses go on.
    PointerLeft(PointerId),
    /// The pointer is gone, as with a cancelled touch. Its presses end without a click.
    PointerCancelled(PointerId),
    /// The content under the mouse should move this far.
    Wheel(Vec2),
    /// A key went down. Leave out the system's repeats: the screen repeats by itself.
    KeyDown {
        /// Which.
        key: Key,
        /// Whether Shift is held, which turns Next into Previous.
        shift: bool,
    },
    /// A key came up.
    KeyUp(Key),
    /// Text was typed.
    Text(Text),
    /// A pad is there. Pads work without this; it tells button prompts what to show.
    PadConnected(PadId, PadFamily),
    /// A pad is gone, and holds nothing any more.
    PadDisconnected(PadId),
    /// A pad's button went down.
    PadDown(PadId, PadButton),
    /// It came up.
    PadUp(PadId, PadButton),
    /// A stick is now here, from -1 to 1 on each axis, with y pointing down.
    Stick(PadId, Stick, Vec2),
    /// The left stick got here while the screen was not listening. That is no push: it must be let go or turned first.
    StickHeld(PadId, Vec2),
    /// One command, from a device of the app's own.
    Command(Nav, Source),
    /// The same for one seat, whatever its device is. It is ignored while the seat is free.
    CommandFor(Seat, Nav, Source),
    /// The window gained or lost the focus.
    WindowFocus(bool),
    /// Releases may have been missed, so let go of everything.
    Interrupted,
    /// A request from assistive technology.
    Assist(NodeId, Assist),
}

/// What assistive technology can ask of a node.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Assist {
    /// Select it.
    Select,
    /// Select it and submit.
    Activate,
    /// Scroll it into view.
    Reveal,
    /// Scroll its content by most of a page, to show what lies this way.
    Scroll(crate::Direction),
    /// Change its value.
    Adjust(Adjust),
}

impl Tree {
    /// Returns whether the screen used it.
    pub(crate) fn route(&mut self, input: Input) -> bool {
        match input {
            Input::PointerMoved(id, position) => return self.move_pointer(id, position, false),
            Input::PointerDown(id, button, position) => return self.pointer_down(id, button, position),
            Input::PointerUp(id, button, position) => return self.pointer_up(id, button, position),
            Input::Wheel(delta) => return self.wheel(delta),
            Input::KeyDown { key, shift } => return self.key_down(key, shift),
            Input::Text(text) => return self.type_text(text),
            Input::PadDown(pad, button) => return self.pad_down(pad, button),
            Input::Stick(pad, stick, position) => return self.stick_moved(pad, stick, position),
            Input::CommandFor(seat, ..) if !self.world.seating.taken.contains(seat) => {}
            Input::Command(command, source) | Input::CommandFor(_, command, source) => {
                self.world.devices.note_source(source);
                return self.command(command, source, Given::Tap);
            }
            Input::Assist(id, request) => return self.assist(id, request),
            Input::PointerLeft(id) => self.pointer_left(id),
            Input::PointerCancelled(id) => self.cancel_pointers(|pointer| pointer == id),
            Input::KeyUp(key) => self.world.release(None, Some(key.into())),
            Input::PadUp(pad, button) => self.world.release(Some(pad), Some(button.into())),
            Input::StickHeld(pad, position) => self.stick_held(pad, position),
            Input::PadConnected(pad, family) => {
                self.world.devices.connect(pad, family, &self.world.settings);
                self.world.publish_profiles();
            }
            Input::PadDisconnected(pad) => self.world.devices.disconnect(pad, &self.world.settings),
            Input::WindowFocus(focused) => {
                self.world.devices.set_window_focus(focused);
                self.release_switched_off();
            }
            Input::Interrupted => {
                self.world.devices.reset();
                self.cancel_pointers(|_| true);
            }
        }
        false
    }
}
