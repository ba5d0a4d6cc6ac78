//! Asks egui for a frame when a state changes, without ever taking egui's lock on the writer's thread.
//!
//! The writer may be inside `ui.input(..)`, which holds that lock. So during a pass the request is only noted,
//! and between passes it is carried out by another thread, or on the web by a later task.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Wake;

use egui::{Context, Id, ViewportId};

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct Requests {
    in_pass: bool,
    screens: Vec<(Id, ViewportId)>,
}

/// The screens of one context that want a frame.
#[derive(Clone, Default)]
pub(crate) struct Wanted(Arc<Mutex<Requests>>);

impl Wanted {
    pub fn begin_pass(&self) {
        lock(&self.0).in_pass = true;
    }

    /// The screen is being shown, which is all that it wanted.
    pub fn satisfy(&self, screen: Id) {
        lock(&self.0).screens.retain(|(waiting, _)| *waiting != screen);
    }

    pub fn end_pass(&self) -> Vec<ViewportId> {
        let mut requests = lock(&self.0);
        requests.in_pass = false;
        requests.screens.drain(..).map(|(_, viewport)| viewport).collect()
    }

    fn carry_out(&self, ctx: &Context) {
        let mut requests = lock(&self.0);
        let screens = if requests.in_pass { Vec::new() } else { std::mem::take(&mut requests.screens) };
        drop(requests);
        screens.into_iter().for_each(|(_, viewport)| ctx.request_repaint_of(viewport));
    }
}

pub(crate) struct ScreenWaker {
    pub ctx: Context,
    pub wanted: Wanted,
    pub screen: Id,
    pub viewport: ViewportId,
}

impl Wake for ScreenWaker {
    fn wake(self: Arc<Self>) {
        let mut requests = lock(&self.wanted.0);
        let is_new = !requests.screens.contains(&(self.screen, self.viewport));
        requests.screens.extend(is_new.then_some((self.screen, self.viewport)));
        let is_ours_to_start = is_new && !requests.in_pass;
        drop(requests);
        if is_ours_to_start {
            later(self);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn later(waker: Arc<ScreenWaker>) {
    use std::sync::{LazyLock, mpsc};

    static WAKE_THREAD: LazyLock<mpsc::Sender<Arc<ScreenWaker>>> = LazyLock::new(|| {
        let (sender, wakers) = mpsc::channel::<Arc<ScreenWaker>>();
        let run = move || {
            for first in &wakers {
                std::iter::once(first)
                    .chain(wakers.try_iter())
                    .for_each(|waker| waker.wanted.carry_out(&waker.ctx));
                // Rousing this thread costs the writer more than a frame does, so a game with no cap on its
                // frame rate does it at most this often.
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        };
        if let Err(error) = std::thread::Builder::new().name("reticle-wake".into()).spawn(run) {
            log::error!("changes between frames will not wake the screen: {error}");
        }
        sender
    });
    let _ = WAKE_THREAD.send(waker);
}

#[cfg(target_arch = "wasm32")]
fn later(waker: Arc<ScreenWaker>) {
    wasm_bindgen_futures::spawn_local(async move { waker.wanted.carry_out(&waker.ctx) });
}
