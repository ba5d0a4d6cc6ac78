//! Pad input on its way to the screens of one context.

#[cfg(feature = "gamepad")]
mod reader;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};
use std::task::Wake;

use egui::{Context, Vec2};
use egui_reticle_core::{Input, PadFamily, PadId, Stick};

#[cfg(feature = "gamepad")]
#[allow(unused_imports)]
pub use self::reader::*;
use crate::shared::Shared;
use crate::wake::{ScreenWaker, lock};

/// Past this many inputs with no frame, as in a hidden window, the earlier ones are dropped.
const INBOX_LIMIT: usize = 4096;

#[derive(Default)]
struct Inbox {
    inputs: Vec<Input>,
    connected: BTreeMap<PadId, PadFamily>,
    screens: Vec<Weak<ScreenWaker>>,
}

#[derive(Default)]
pub(crate) struct PadInbox(Mutex<Inbox>);

impl PadInbox {
    fn post(&self, input: Input) {
        let mut inbox = lock(&self.0);
        match input {
            Input::PadConnected(pad, family) => _ = inbox.connected.insert(pad, family),
            Input::PadDisconnected(pad) => _ = inbox.connected.remove(&pad),
            _ => {}
        }
        if inbox.inputs.len() >= INBOX_LIMIT {
            inbox.inputs = vec![Input::Interrupted];
        }
        inbox.inputs.push(input);
        let screens: Vec<_> = inbox.screens.iter().filter_map(Weak::upgrade).collect();
        drop(inbox);
        screens.into_iter().for_each(Wake::wake);
    }

    pub fn take(&self) -> Vec<Input> {
        std::mem::take(&mut lock(&self.0).inputs)
    }

    pub fn wake_on_input(&self, screen: &Arc<ScreenWaker>) {
        let screens = &mut lock(&self.0).screens;
        screens.retain(|screen| screen.strong_count() > 0);
        screens.push(Arc::downgrade(screen));
    }

    /// What a screen that has missed some frames needs to be told.
    pub fn connected(&self) -> Vec<Input> {
        lock(&self.0).connected.iter().map(|(pad, family)| Input::PadConnected(*pad, *family)).collect()
    }
}

pub(crate) fn subscribe(inbox: &Arc<PadInbox>) {
    #[cfg(feature = "gamepad")]
    reader::subscribe(inbox);
    #[cfg(not(feature = "gamepad"))]
    let _ = inbox;
}

/// Where each pad's left stick was when this frame began.
#[derive(Default)]
pub(crate) struct Sticks(BTreeMap<PadId, Vec2>);

impl Sticks {
    pub fn follow(&mut self, inputs: &[Input]) {
        for input in inputs {
            match *input {
                Input::Stick(pad, Stick::Left, position) => _ = self.0.insert(pad, position),
                Input::PadDisconnected(pad) => _ = self.0.remove(&pad),
                _ => {}
            }
        }
    }

    /// What a screen that has missed some frames needs to be told, so that a trembling stick is no new push.
    pub fn held(&self) -> impl Iterator<Item = Input> {
        self.0.iter().map(|(pad, position)| Input::StickHeld(*pad, *position))
    }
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
/// Start. It is empty in a repeated pass.
pub fn pad_input(ctx: &Context) -> Vec<Input> {
    let shared = ctx.plugin_or_default::<Shared>();
    if ctx.current_pass_index() == 0 { shared.lock().pad_input.clone() } else { Vec::new() }
}
