//! A server browser whose state is all futures-signals: `Mutable`s, a `MutableVec` and an async task.

use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::map_ref;
use egui_reticle::reactive::futures_signals::signal::{Mutable, Signal, SignalExt};
use egui_reticle::reactive::futures_signals::signal_vec::{MutableVec, SignalVec, SignalVecExt};
use futures::{Stream, StreamExt};

/// What a server says of itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    /// No two servers have the same one.
    pub name: String,
    /// In milliseconds.
    pub ping: u32,
    /// How many more players can join.
    pub free_seats: u32,
}

/// The app's state. It knows nothing of the UI.
#[derive(Clone, Default)]
pub struct Servers {
    /// Every server that has answered.
    pub all: MutableVec<Server>,
    /// Text that a server's name must contain.
    pub search: Mutable<String>,
    /// Whether servers with no free seat are left out.
    pub hide_full: Mutable<bool>,
    /// The name of the server that the player has joined.
    pub joined: Mutable<Option<String>>,
}

impl Servers {
    /// Takes in each report until there are no more. Run it on any executor.
    pub async fn receive(self, reports: impl Stream<Item = Server>) {
        let mut reports = std::pin::pin!(reports);
        while let Some(report) = reports.next().await {
            let mut all = self.all.lock_mut();
            match all.iter().position(|server| server.name == report.name) {
                Some(index) => all.set_cloned(index, report),
                None => all.push_cloned(report),
            }
        }
    }

    /// The servers that pass the filters, the nearest first.
    pub fn shown(&self) -> impl SignalVec<Item = Server> + use<> {
        let filters = map_ref! {
            let search = self.search.signal_cloned(),
            let hide_full = self.hide_full.signal() => (search.to_lowercase(), *hide_full)
        };
        let all = self.all.clone();
        filters.switch_signal_vec(move |(search, hide_full)| {
            all.signal_vec_cloned()
                .filter(move |server| {
                    server.name.to_lowercase().contains(&search) && !(hide_full && server.free_seats == 0)
                })
                .sort_by_cloned(|a, b| a.ping.cmp(&b.ping))
        })
    }

    /// The line above the list.
    pub fn status(&self) -> impl Signal<Item = String> + use<> {
        map_ref! {
            let shown = self.shown().len(),
            let all = self.all.signal_vec_cloned().len(),
            let joined = self.joined.signal_cloned() => match joined {
                Some(name) => format!("Joined {name}"),
                None => format!("{shown} of {all} servers"),
            }
        }
    }

    /// The screen.
    pub fn view(&self) -> View {
        let joined = State::from(&self.joined);
        let row = move |server: &Server, _: &_| {
            let Server { name, ping, free_seats } = server;
            button(format!("{name}: {ping} ms, {free_seats} free")).on_click_set(&joined, Some(name.clone()))
        };
        column((
            text_field(&State::from(&self.search)).label("Search").live(),
            toggle("Hide full servers", &State::from(&self.hide_full)).first_selected(),
            label(self.status().prop()),
            virtual_list(self.shown().items(), row).keyed_by(|server| server.name.clone()),
            button("Leave")
                .enabled(self.joined.signal_ref(Option::is_some).prop())
                .on_click_set(&State::from(&self.joined), None),
        ))
        .into()
    }
}
