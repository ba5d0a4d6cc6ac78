//! Makes the key events of every host alike, before egui sees them.

use egui::{Event, Key, Modifiers, RawInput};

/// A key that is down.
#[derive(Clone, Copy)]
struct Held {
    /// The name that it was pressed under.
    key: Key,
    physical_key: Option<Key>,
}

impl Held {
    fn is(self, key: Key, physical_key: Option<Key>) -> bool {
        self.physical_key.zip(physical_key).map_or(self.key == key, |(held, other)| held == other)
    }

    fn release(self, modifiers: Modifiers) -> Event {
        Event::Key {
            key: self.key,
            physical_key: self.physical_key,
            pressed: false,
            repeat: false,
            modifiers,
        }
    }
}

#[derive(Default)]
pub(crate) struct Keyboard {
    held: Vec<Held>,
    was_focused: bool,
}

impl Keyboard {
    /// Afterwards a key comes before its text, repeats are marked, and each key is released under the name that it was
    /// pressed under. Shift can change that name, and then egui would hold the key for ever.
    pub fn mend(&mut self, input: &mut RawInput) {
        put_keys_before_their_text(&mut input.events);
        let mut index = 0;
        while let Some(event) = input.events.get_mut(index) {
            if let Some(release) = self.follow(event) {
                input.events.insert(index, release);
                index += 1;
            }
            index += 1;
        }
        // An engine may clear the flag and send no event.
        if std::mem::replace(&mut self.was_focused, input.focused) && !input.focused {
            input.events.extend(self.held.drain(..).map(|held| held.release(Modifiers::NONE)));
        }
    }

    /// Returns a release that has to come before the event.
    fn follow(&mut self, event: &mut Event) -> Option<Event> {
        if *event == Event::WindowFocused(false) {
            self.held.clear();
        }
        let Event::Key { key, physical_key, pressed, repeat, modifiers } = event else { return None };
        let before = self.held.extract_if(.., |held| held.is(*key, *physical_key)).last();
        self.held.extend(pressed.then_some(Held { key: *key, physical_key: *physical_key }));
        *repeat = *pressed && before.is_some_and(|held| held.key == *key);
        before.filter(|held| held.key != *key).map(|held| held.release(*modifiers))
    }
}

/// How well a key's press accounts for some text.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    None,
    /// egui has no key for the text, and then names the key by its place on the keyboard.
    Possible,
    Exact,
}

fn fit(key: &Event, text: &Event) -> Fit {
    let (Event::Key { key, pressed: true, modifiers, .. }, Event::Text(text)) = (key, text) else {
        return Fit::None;
    };
    let types = matches!(key, Key::Space | Key::IntlBackslash | Key::Minus | Key::Quote)
        || key.symbol_or_name().len() == 1;
    match Key::from_name(text) {
        _ if !types || modifiers.ctrl || modifiers.command => Fit::None,
        Some(named) if named == *key => Fit::Exact,
        Some(_) => Fit::None,
        None => Fit::Possible,
    }
}

/// Whether `text` is what the press of `key` typed, given that it came next.
pub(super) fn is_text_of(key: &Event, text: &Event) -> bool {
    fit(key, text) != Fit::None
}

/// winit sends a key and then its text. A browser does too while a text box has the focus, and otherwise the reverse.
fn put_keys_before_their_text(events: &mut [Event]) {
    let mut index = 0;
    while index < events.len() {
        let is_between = |event: &&Event| matches!(event, Event::ModifiersChanged(_));
        let next = index + 1 + events[index + 1..].iter().take_while(is_between).count();
        let fit_of = |key: usize, text: usize| {
            events.get(key).zip(events.get(text)).map_or(Fit::None, |(key, text)| fit(key, text))
        };
        let is_reversed = fit_of(next, index) != Fit::None && fit_of(next, index) >= fit_of(next, next + 1);
        let is_pair = is_reversed || fit_of(index, next) != Fit::None;
        if is_reversed {
            events[index..=next].rotate_left(1);
        }
        index = next + usize::from(is_pair);
    }
}
