//! A chat of measured entries, with a million of them against a thousand. Both show the same texts.

use std::time::Duration;

use egui_reticle::prelude::*;
use egui_reticle_tests::stage::{Frame, Stage};

use crate::buttons::to_and_fro;
use crate::timing::{Race, race, timed};

const WINDOW: Vec2 = vec2(800.0, 1080.0);

/// A day, and what was said on it.
pub type Entry = (usize, String);

fn entry(number: usize) -> Entry {
    (number / 100, format!("{}: {}", number % 1000, "word ".repeat(number % 1000 * 7919 % 97)))
}

pub fn entries(count: usize) -> List<Entry> {
    (0..count).map(entry).collect()
}

pub struct Chat {
    stage: Stage,
    pub screen: Screen,
    pub position: ScrollPosition,
    entries: List<Entry>,
}

impl Chat {
    pub fn new(entries: &List<Entry>) -> Self {
        let (stage, screen, position) = (Stage::new(WINDOW), Screen::new(stack(())), ScrollPosition::new());
        let mut chat = Self { stage, screen, position, entries: entries.clone() };
        chat.open();
        chat
    }

    fn open(&mut self) -> Frame {
        self.position = ScrollPosition::new();
        let log = virtual_column(&self.entries, |(_, text), _| label(text)).sticky_headers(|(day, _)| *day);
        self.screen = Screen::new(log.stick_to_end().position(&self.position));
        self.frame()
    }

    pub fn frame(&mut self) -> Frame {
        self.stage.frame(|ui| _ = self.screen.show(ui))
    }

    /// The texts in view.
    fn shown(&self) -> Vec<Text> {
        let nodes = self.screen.nodes().filter(|node| node.visible_rect().is_some());
        nodes.filter_map(|node| node.name()).collect()
    }
}

/// `make` gives each side its work, which says how long it took.
fn million_and_thousand<W: FnMut(&mut Chat) -> Duration>(make: impl Fn() -> W) -> Race {
    let [mut million, mut thousand] = [1_000_000, 1000].map(|count| Chat::new(&entries(count)));
    assert!(million.shown().len() > 10 && million.shown() == thousand.shown());
    let (mut ours, mut peer) = (make(), make());
    race(|| ours(&mut million), || peer(&mut thousand))
}

pub fn opening() -> Race {
    million_and_thousand(|| |chat: &mut Chat| timed(|| chat.open()))
}

pub fn appending() -> Race {
    million_and_thousand(|| {
        |chat: &mut Chat| {
            let (count, new) = (chat.entries.len(), entry(chat.entries.len() - 1));
            let time = timed(|| {
                chat.entries.push(new);
                chat.frame()
            });
            chat.entries.remove(count).unwrap();
            chat.frame();
            time
        }
    })
}

pub fn resizing() -> Race {
    million_and_thousand(|| {
        let mut width = to_and_fro(500.0, 300);
        move |chat: &mut Chat| {
            chat.stage.size.x = width();
            timed(|| chat.frame())
        }
    })
}

/// Ten points in each frame, up through several hundred entries and down again.
pub fn scrolling() -> Race {
    million_and_thousand(|| {
        let (mut distance, mut last) = (to_and_fro(0.0, 20_000), 0.0);
        move |chat: &mut Chat| {
            let now = distance();
            let step = f64::from(now - std::mem::replace(&mut last, now));
            chat.position.scroll_to(Axis::Vertical, chat.position.offset().get()[1] - step);
            timed(|| chat.frame())
        }
    })
}
