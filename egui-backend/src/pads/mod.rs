//! Pad input on its way to the screens of one context.

mod queue;
#[cfg(feature = "gilrs")]
mod reader;
#[cfg(feature = "rumble")]
mod rumble;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};
use std::task::Wake;

use egui::Context;
use egui_reticle_core::{Input, PadId};

pub(crate) use self::queue::{PadQueue, without_press};
use self::queue::{Sticks, push_bounded};
#[cfg(feature = "gilrs")]
pub use self::reader::*;
#[cfg(feature = "rumble")]
pub use self::rumble::{Pulse, rumble};
use crate::shared::Shared;
use crate::wake::{ScreenWaker, lock};
use crate::window::is_hidden;

#[derive(Default)]
struct Inbox {
    inputs: Vec<Input>,
    /// The last time that each pad came or went.
    connections: BTreeMap<PadId, Input>,
    /// Where the sticks were before `inputs`.
    sticks: Sticks,
    screens: Vec<Weak<ScreenWaker>>,
}

#[derive(Default)]
pub(crate) struct PadInbox(Mutex<Inbox>);

impl PadInbox {
    fn post(&self, input: Input) {
        let mut inbox = lock(&self.0);
        if let Input::PadConnected(pad, _) | Input::PadDisconnected(pad) = input {
            inbox.connections.insert(pad, input.clone());
        }
        push_bounded(&mut inbox.inputs, input);
        let screens: Vec<_> = inbox.screens.iter().filter_map(Weak::upgrade).collect();
        drop(inbox);
        screens.into_iter().for_each(Wake::wake);
    }

    pub fn new_queue(&self) -> PadQueue {
        PadQueue::new(lock(&self.0).sticks.clone())
    }

    /// Each window hears all the input, in its own next frame.
    pub fn deal<'a>(&self, queues: impl Iterator<Item = &'a mut PadQueue>) {
        let inbox = &mut *lock(&self.0);
        inbox.sticks.follow(&inbox.inputs);
        queues.for_each(|queue| queue.post(&inbox.inputs));
        inbox.inputs.clear();
    }

    pub fn wake_on_input(&self, screen: &Arc<ScreenWaker>) {
        let screens = &mut lock(&self.0).screens;
        screens.retain(|screen| screen.strong_count() > 0);
        screens.push(Arc::downgrade(screen));
    }

    /// What a screen that has missed some frames needs to be told.
    pub fn connections(&self) -> Vec<Input> {
        let mut inputs = Vec::from_iter(lock(&self.0).connections.values().cloned());
        inputs.sort_by_key(|input| matches!(input, Input::PadConnected(..)));
        inputs
    }
}

pub(crate) fn subscribe(inbox: &Arc<PadInbox>) {
    #[cfg(feature = "gilrs")]
    reader::subscribe(inbox);
    #[cfg(not(feature = "gilrs"))]
    let _ = inbox;
}

/// Feeds pad input from a game engine. Whichever screen has the focus gets it in the next frame.
///
/// ```
/// use egui_reticle::{Input, PadButton, PadId, send_pad_input};
///
/// let ctx = egui::Context::default();
/// send_pad_input(&ctx, Input::PadDown(PadId(0), PadButton::South));
/// send_pad_input(&ctx, Input::PadUp(PadId(0), PadButton::South));
/// ```
pub fn send_pad_input(ctx: &Context, input: Input) {
    let inbox = ctx.plugin_or_default::<Shared>().lock().pads.clone();
    inbox.post(input);
}

/// What the pads did in this frame, whether or not a screen is shown: for instance, to open the pause menu on
/// Start. Each window hears all of it. It is empty in a repeated pass, and has no presses made while the window was hidden.
pub fn pad_input(ctx: &Context) -> Vec<Input> {
    let (shared, viewport) = (ctx.plugin_or_default::<Shared>(), ctx.viewport_id());
    // eframe calls the app's logic for a hidden window, with no pass.
    let is_new = ctx.current_pass_index() == 0 && !ctx.input(|input| is_hidden(&input.raw));
    shared
        .lock()
        .find(viewport)
        .filter(|_| is_new)
        .map(|window| window.pads.new_input.clone())
        .unwrap_or_default()
}
