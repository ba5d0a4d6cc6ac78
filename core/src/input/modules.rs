//! Input from the app's own devices.

use std::task::Waker;

use egui_reticle_reactive::State;

use crate::{Input, Tree};

/// A source of input besides the built-in pointer, keyboard and gamepad: a remote control, a network
/// client, a recorded demo. Add one with [`Tree::add_module`].
///
/// ```
/// use std::sync::mpsc::Receiver;
/// use egui_reticle_core::prelude::*;
/// use egui_reticle_core::{Input, InputModule, ModuleCx};
///
/// struct Remote(Receiver<Nav>);
///
/// impl InputModule for Remote {
///     fn poll(&mut self, cx: &mut ModuleCx) {
///         for command in self.0.try_iter() {
///             cx.send(Input::Command(command, Source::Gamepad));
///         }
///         cx.wake_in(0.05); // or hand `cx.waker()` to the thread that reads the device
///     }
/// }
/// ```
#[doc(alias = "BaseInputModule")]
pub trait InputModule: 'static {
    /// Runs once in each frame, after the built-in devices.
    fn poll(&mut self, cx: &mut ModuleCx<'_>);
}

/// What an [`InputModule`] can do.
pub struct ModuleCx<'a> {
    tree: &'a mut Tree,
    deadline: &'a mut Option<f64>,
}

impl ModuleCx<'_> {
    /// The screen's clock, in seconds.
    pub fn now(&self) -> f64 {
        self.tree.world.now
    }

    /// Dispatches one input and settles. Returns whether the screen used it.
    pub fn send(&mut self, input: Input) -> bool {
        self.tree.input(input)
    }

    /// Asks for a frame within so many seconds.
    pub fn wake_in(&mut self, seconds: f64) {
        let at = self.now() + seconds.max(0.0);
        *self.deadline = Some(self.deadline.map_or(at, |earlier| earlier.min(at)));
    }

    /// Brings a frame when woken, from any thread.
    pub fn waker(&self) -> &Waker {
        &self.tree.waker
    }
}

struct Installed {
    module: Box<dyn InputModule>,
    switch: egui_reticle_reactive::StateSignal<bool>,
    is_on: bool,
}

#[derive(Default)]
pub(crate) struct Modules {
    installed: Vec<Installed>,
    pub deadline: Option<f64>,
}

impl Tree {
    /// Adds a source of input. It runs while the returned switch is on.
    pub fn add_module(&mut self, module: impl InputModule) -> State<bool> {
        let (switch, module) = (State::new(true), Box::new(module));
        self.modules.installed.push(Installed { module, switch: switch.signal(), is_on: true });
        self.waker.wake_by_ref();
        switch
    }

    pub(crate) fn poll_modules(&mut self) {
        let Modules { mut installed, .. } = std::mem::take(&mut self.modules);
        let mut deadline = None;
        for Installed { module, switch, is_on } in &mut installed {
            let was_on = *is_on;
            *is_on = switch.poll_latest(&self.waker).unwrap_or(was_on);
            if *is_on {
                module.poll(&mut ModuleCx { tree: self, deadline: &mut deadline });
            } else if was_on {
                // It can no longer send the releases of what it pressed.
                self.input(Input::Interrupted);
            }
        }
        self.modules = Modules { installed, deadline };
    }
}
