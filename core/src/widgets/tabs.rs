//! Pages side by side, switched by the bumpers.

use super::local::Local;
use super::picker::clamped;
use super::{Linear, ToggleStyle, column, prompt, row, stack, toggle};
use crate::reactive::{Change, State};
use crate::{Cx, Element, Event, EventKind, IntoText, Nav, Prop, Text, View};

/// One page of [`tabs`].
pub struct Tab {
    title: Prop<Text>,
    content: View,
}

/// A page for [`tabs`].
pub fn tab(title: impl IntoText, content: impl Into<View>) -> Tab {
    Tab { title: title.into_text(), content: content.into() }
}

/// A bar of tabs over the page with index `current`. The bumpers, or Q and E, switch it wherever the
/// selection is.
///
/// Hidden pages keep their selection and scroll position. An index past the end shows the last page and is
/// left alone.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let current = State::new(0);
/// let pages = [tab("Video", button("Brightness").first_selected()), tab("Audio", button("Volume"))];
/// let mut ui = Driver::new(tabs(&current, pages));
///
/// ui.pad(PadButton::RightBumper);
/// assert_eq!(ui.selected_name(), Some("Volume"));
/// ```
pub fn tabs(current: &State<usize>, tabs: impl IntoIterator<Item = Tab>) -> Element<Linear> {
    let tabs = Vec::from_iter(tabs);
    let count = tabs.len();
    let shown = current.lens(move |index| clamped(*index, count).unwrap_or(0), |index, new| *index = new);
    // The selection goes along, within the bar or among the pages, if it was there.
    let follow = |cx: &mut Cx<'_>, change: Change<bool>| {
        if change.new && cx.parent().is_some_and(|parent| cx.holds_selection(parent)) {
            cx.select_page(cx.node());
        }
    };
    let bookmark = |_: &mut _, cx: &mut Cx<'_>, is_shown: bool| {
        if is_shown {
            cx.bookmark();
        }
    };
    let part = |(index, Tab { title, content })| {
        let is_shown = shown.is(index);
        let title = toggle(title, &is_shown)
            .style(ToggleStyle::Tab)
            .listen(&is_shown, follow)
            .watch(&is_shown, bookmark);
        (title, stack(content).align(emath::Align2::LEFT_TOP).visible(&is_shown).listen(&is_shown, follow))
    };
    let (titles, pages): (Vec<_>, Vec<_>) = tabs.into_iter().enumerate().map(part).unzip();
    let bar = row((
        prompt(Nav::PreviousTab, ""),
        row(titles).gap(2.0).remember_selection(),
        prompt(Nav::NextTab, ""),
    ));
    let parts = (Element::new(Local::new(current)).fragment(), bar, stack(pages).grow());
    column(parts).screen_wide().on(EventKind::Command, move |cx, event| match event {
        Event::Command(Nav::NextTab) if count > 0 => shown.set_from((shown.get() + 1) % count, cx.source()),
        Event::Command(Nav::PreviousTab) if count > 0 => {
            shown.set_from((shown.get() + count - 1) % count, cx.source())
        }
        _ => cx.pass(),
    })
}
