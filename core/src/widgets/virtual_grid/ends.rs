//! Tells the app when the view nears the first or the last item, so that it can load more.

use super::{Placing, VirtualGrid};
use crate::prelude::*;
use crate::reactive::Value;

type Tell = Box<dyn Fn(&mut Cx<'_>)>;

pub(super) struct End<T> {
    tell: Option<Tell>,
    /// The app has been told of this approach, and this item, or none, was the outermost then.
    told_of: Option<Option<T>>,
}

impl<T> Default for End<T> {
    fn default() -> Self {
        Self { tell: None, told_of: None }
    }
}

impl<T> End<T> {
    pub fn patch(&mut self, old: Self) {
        self.told_of = old.told_of;
    }
}

impl<T: Value, P: Placing<T>> Element<VirtualGrid<T, P>> {
    /// Emits `action` when the first item comes within one length of the view. Items that are then put in front
    /// do not shift the view, even at its very start.
    ///
    /// It comes once for each approach, and again when another item has become the first and is still that near.
    /// A collection with no items is near both its ends.
    pub fn on_near_start<A: Clone + 'static>(self, action: A) -> Self {
        self.expect_action::<A>("on_near_start").on_near(0, action)
    }

    /// Like [`on_near_start`](Self::on_near_start), for the last item.
    ///
    /// ```
    /// # use egui_reticle_core::{prelude::*, testing::Driver};
    /// let scores = List::from_iter(0..100);
    /// let list = virtual_list(&scores, |score, _| button(score.to_string())).on_near_end("more");
    /// let mut ui = Driver::new(list.first_selected());
    /// ui.press(Nav::End);
    /// assert_eq!(ui.actions::<&str>(), ["more"]);
    /// ```
    pub fn on_near_end<A: Clone + 'static>(self, action: A) -> Self {
        self.expect_action::<A>("on_near_end").on_near(1, action)
    }

    fn on_near<A: Clone + 'static>(self, end: usize, action: A) -> Self {
        self.configure(|grid| grid.ends[end].tell = Some(Box::new(move |cx| cx.emit(action.clone()))))
    }
}

impl<T: Value, P: Placing<T>> VirtualGrid<T, P> {
    pub(super) fn tell_of_ends(&mut self, cx: &mut Cx<'_>) {
        for (end, outermost) in [0, self.items.len().saturating_sub(1)].into_iter().enumerate() {
            let End { tell: Some(tell), told_of } = &self.ends[end] else { continue };
            let nearby = self.around_view(cx, cx.size()[self.placing.scroll_axis().index()]);
            let item = self.items.get(outermost);
            let is_near = item.is_none() || nearby.contains(&outermost);
            let is_told = told_of.as_ref().is_some_and(|told_of| match (told_of, &item) {
                (Some(told_of), Some(item)) => self.is_same_item(told_of, item),
                (told_of, item) => told_of.is_none() && item.is_none(),
            });
            if is_near && !is_told {
                tell(cx);
            }
            self.ends[end].told_of = is_near.then_some(item);
        }
    }

    /// What is loaded at the start is older than what the player is reading, and no news to be shown at once.
    pub(super) fn make_room_at_start(&self, cx: &mut Cx<'_>) {
        if self.ends[0].tell.is_some() {
            cx.hold_content_still();
        }
    }
}
