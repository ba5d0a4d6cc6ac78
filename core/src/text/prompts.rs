//! Keeps the keys inside texts up to date, in whatever widget shows them.

use std::cell::RefCell;

use egui_reticle_reactive::{Cause, Derived, Subscription, combine};
use slotmap::SparseSecondaryMap;

use super::span::{Inline, sentence};
use super::{AsText, Span, Text};
use crate::tree::{Delivery, Effect, World};
use crate::widgets::Glyph;
use crate::{Cx, Device, Nav, NodeId};

/// The nodes that have asked for a key. Each hears when its device or its bindings change.
#[derive(Default)]
pub(crate) struct Prompted(RefCell<SparseSecondaryMap<NodeId, (Derived<Device>, Subscription)>>);

impl Prompted {
    pub fn forget(&mut self, node: NodeId) {
        self.0.get_mut().remove(node);
    }
}

impl World {
    /// The key that `node` shows for `command` now. The node is laid out and painted again when that may differ.
    pub fn glyph_for(&self, node: NodeId, command: Nav) -> Option<Glyph> {
        let (device, bindings) = (self.device_at(node), self.bindings_at(node));
        let mut prompted = self.prompted.0.borrow_mut();
        // A patch can give the node to a seat, whose device is another value.
        if prompted.get(node).is_none_or(|(followed, _)| followed.is_other_than(device)) {
            let deliveries = self.deliveries.clone();
            let subscription =
                self.listeners.on_change(&combine((device, bindings), |both| both), move |change| {
                    let run = Box::new(move |cx: &mut Cx<'_>| cx.world.invalidate(node, Effect::Widget));
                    let (cause, source) = (Cause::current(), change.source);
                    deliveries.borrow_mut().push_back(Delivery { node, cause, source, run });
                });
            prompted.insert(node, (device.clone(), subscription));
        }
        bindings.with(|bindings| Glyph::for_command(command, device.get(), bindings))
    }

    /// A text of this node's as it is spoken: one plain sentence, with the names of its keys.
    pub fn spoken(&self, node: NodeId, text: Text) -> Text {
        if text.spans().is_empty() {
            return text;
        }
        let name = |span: &Span| Some(self.word_for_key(&self.key_of(node, span)?.english()));
        sentence(text.spans().iter().map(|span| name(span).unwrap_or_else(|| self.words_of(span)))).into()
    }

    /// The key that a span shows, if it does.
    pub fn key_of(&self, node: NodeId, span: &Span) -> Option<Glyph> {
        match span.inline.as_ref()? {
            Inline::Prompt(command) => self.glyph_for(node, *command),
            Inline::Key(glyph) => Some(glyph.clone()),
            Inline::Picture(_) => None,
        }
    }

    /// What a span says, unless it shows a key.
    pub fn words_of(&self, span: &Span) -> Text {
        match span.inline {
            Some(Inline::Prompt(command)) if span.text == Span::prompt(command).text => {
                self.words.get().command(command)
            }
            _ => span.text.clone(),
        }
    }
}
