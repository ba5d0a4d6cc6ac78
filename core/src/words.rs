//! The few words that the library itself shows or speaks.

use std::sync::Arc;

use egui_reticle_reactive::Derived;

use crate::tree::World;
use crate::{Cx, Element, LayoutCx, Nav, PaintCx, Prop, Text, Widget};

type LookUp = dyn Fn(&str, &[(&str, Text)]) -> Option<Text> + Send + Sync;

/// Translates the library's own words, such as "Press a key" and the names of keys. The default leaves them in English.
///
/// ```
/// # use egui_reticle_core::{Words, prelude::*, testing::Driver};
/// let german = Words::new(|key, _| (key == "reticle-press-key").then(|| "Taste drücken".into()));
/// let bindings = State::new(Bindings::default());
/// let mut ui = Driver::new(column(rebind_key("Zurück", Nav::Cancel, &bindings)).words(german));
/// ui.click("Zurück");
/// assert_eq!(ui.value("Zurück"), "Taste drücken");
/// ```
#[derive(Clone, Default)]
pub struct Words(Option<Arc<LookUp>>);

impl Words {
    /// `look_up` gets a word's key and its named arguments. Where it gives `None`, the word stays English.
    pub fn new(look_up: impl Fn(&str, &[(&str, Text)]) -> Option<Text> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(look_up)))
    }

    /// The word with this key, or else `english`.
    pub fn get(&self, key: &str, english: &str) -> Text {
        self.with(key, &[], english)
    }

    /// The same, for a word that has arguments.
    pub fn with(&self, key: &str, arguments: &[(&str, Text)], english: impl Into<Text>) -> Text {
        self.0.as_ref().and_then(|look_up| look_up(key, arguments)).unwrap_or_else(|| english.into())
    }

    /// What a command is called if no control has given it a label.
    pub(crate) fn command(&self, command: Nav) -> Text {
        let name = command.name();
        self.get(&format!("reticle-command-{}", name.replace('_', "-")), &name.replace('_', " "))
    }
}

/// Only clones are equal.
impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        let address = |words: &Self| words.0.as_ref().map(|look_up| Arc::as_ptr(look_up).cast::<()>());
        address(self) == address(other)
    }
}

impl std::fmt::Debug for Words {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if self.0.is_some() { "Words(translated)" } else { "Words(English)" })
    }
}

impl<W: Widget> Element<W> {
    /// Sets the [`Words`] of the whole screen that this node is in.
    pub fn words(self, words: impl Into<Prop<Words>>) -> Self {
        self.watch(words, |_, cx, words: Words| {
            if cx.world.words.get() != words {
                cx.world.words.set(words);
                cx.world.invalidate_everything();
            }
        })
    }
}

impl World {
    pub fn word(&self, key: &str, english: &str) -> Text {
        self.words.get().get(key, english)
    }
}

impl Cx<'_> {
    /// The library's own words, as the app has translated them.
    pub fn words(&self) -> &Derived<Words> {
        &self.world.words
    }

    /// One of the [`words`](Self::words), as it is now.
    pub fn word(&self, key: &str, english: &str) -> Text {
        self.world.word(key, english)
    }
}

impl LayoutCx<'_> {
    /// One of the screen's [`Words`]. A node is laid out again when they change.
    pub fn word(&self, key: &str, english: &str) -> Text {
        self.world.word(key, english)
    }
}

impl PaintCx<'_> {
    /// One of the screen's [`Words`]. A node is painted again when they change.
    pub fn word(&self, key: &str, english: &str) -> Text {
        self.world.word(key, english)
    }
}
