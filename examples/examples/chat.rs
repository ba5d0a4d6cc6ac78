//! A guild's chat of 50,000 messages, with a header for each day and tags under some. More arrive, and older days
//! load as the view nears the start. The messages are made up.

use std::time::Duration;

use egui_reticle::prelude::*;

const PER_DAY: usize = 50;
const PLAYERS: [&str; 5] = ["Ada", "Bram", "Chiyo", "Dov", "Esi"];
const TAGS: [&str; 9] =
    ["raid", "trade", "help wanted", "north gate", "crafting", "tonight", "lore", "map", "boss"];
const SENTENCES: [&str; 7] = [
    "Meet at the north gate.",
    "I have twelve iron bars to spare, if anyone is still working on the second anvil.",
    "On my way.",
    "The bridge is out again, so take the ferry and bring something for the toll.",
    "Who has the key to the lower vault?",
    "Do not wake the thing in the well before everyone is there.",
    "Thanks!",
];

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    day: usize,
    /// A day's header has none.
    message: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
struct Message {
    author: &'static str,
    text: String,
    tags: &'static [&'static str],
}

#[derive(Clone)]
struct LoadOlder;

fn made_up(number: usize) -> Option<Message> {
    let sentence = |place: usize| SENTENCES[(number + place * 3) % SENTENCES.len()];
    let text = Vec::from_iter((0..=number * 7 % 11 / 2).map(sentence)).join(" ");
    let tags = if number.is_multiple_of(3) { &TAGS[number % 8..] } else { &[] };
    Some(Message { author: PLAYERS[number % PLAYERS.len()], text, tags })
}

fn entries_of(day: usize) -> impl DoubleEndedIterator<Item = Entry> {
    let messages = (0..PER_DAY).map(move |number| made_up(day * PER_DAY + number));
    std::iter::once(None).chain(messages).map(move |message| Entry { day, message })
}

fn entry(entry: &Entry, draft: &State<String>) -> View {
    let Some(Message { author, text, tags }) = &entry.message else {
        return heading(format!("Day {}", entry.day)).into();
    };
    let tag = |tag: &&str| button(*tag).on_click_set(draft, format!("#{tag} "));
    let tags = (!tags.is_empty()).then(|| wrapping_row(tags.iter().map(tag)));
    column((caption(*author), label(text), tags)).padding(12.0).gap(4.0).background(Background::Panel).into()
}

fn chat(log: &List<Entry>, today: usize) -> View {
    let (draft, position) = (State::new(String::new()), ScrollPosition::new());
    let (tagged, older) = (draft.clone(), log.clone());
    let messages = virtual_column(log, move |item, _| entry(item, &tagged))
        .sticky_headers(|entry| entry.day)
        .stick_to_end()
        .position(&position)
        .on_near_start(LoadOlder)
        .on_action(move |_, LoadOlder| {
            if let Some(day) = older.get(0).and_then(|first| first.day.checked_sub(1)) {
                entries_of(day).rev().for_each(|entry| _ = older.insert(0, entry));
            }
        });
    let (log, field) = (log.clone(), text_field(&draft).placeholder("Say something").first_selected());
    let send = button("Send").enabled(draft.map(|text| !text.is_empty())).on_activate(move |_| {
        log.push(Entry {
            day: today,
            message: Some(Message { author: "You", text: draft.get(), tags: &[] }),
        });
        draft.set(String::new());
        position.scroll_to(Axis::Vertical, f64::MAX);
    });
    let page = column((messages, row((field.flexible_width(1.0), send)))).padding(16.0);
    page.background(Background::Screen).theme(Theme::console()).into()
}

struct App(Screen);

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}

fn main() -> std::process::ExitCode {
    let today = 1200;
    let log = List::from_iter((today - 999..=today).flat_map(entries_of));
    let arrivals = log.clone();
    std::thread::spawn(move || {
        for number in (0..1000).cycle() {
            std::thread::sleep(Duration::from_secs(3));
            arrivals.push(Entry { day: today, message: made_up(number) });
        }
    });
    egui_reticle_examples::run("reticle-chat", "Reticle: chat", |_| App(Screen::new(chat(&log, today))))
}
