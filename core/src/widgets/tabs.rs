//! Pages side by side, switched by the bumpers.

use super::Linear;
use super::local::Local;
use super::picker::clamped;
use crate::{IntoText, prelude::*};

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
/// left alone. The theme's [`Motions`](crate::Motions) say how pages come and go.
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
        if change.new {
            cx.take_over_selection();
        }
    };
    let bookmark = |_: &mut _, cx: &mut Cx<'_>, is_shown: bool| {
        if is_shown {
            cx.bookmark();
        }
    };
    let part = |(index, Tab { title, content })| {
        let is_shown = shown.is(index);
        let title = toggle(title, &is_shown).style(ToggleStyle::Tab).watch(&is_shown, bookmark);
        let turn = Element::new(Turn { index, current: None }).fragment().watch(&shown, Turn::follow);
        let page = stack((content, turn)).align(Align2::LEFT_TOP).page().visible(&is_shown);
        (title.listen(&is_shown, follow), page.listen(&is_shown, follow))
    };
    let (titles, pages): (Vec<_>, Vec<_>) = tabs.into_iter().enumerate().map(part).unzip();
    let titles = row(titles).gap(2.0).remember_selection();
    let bar = row((prompt(Nav::PreviousTab, ""), titles, prompt(Nav::NextTab, ""))).keep_sides();
    // The left bumper goes left, also where that is the later tab.
    let turn = move |cx: &Cx<'_>, direction| {
        let by = if cx.local_direction(direction).is_forward() { 1 } else { count - 1 };
        shown.set_from((shown.get() + by) % count, cx.source())
    };
    let parts = (Element::new(Local::new(current)).fragment(), bar, stack(pages).grow());
    column(parts).screen_wide().on(EventKind::Command, move |cx, event| match event {
        Event::Command(Nav::NextTab) if count > 0 => turn(cx, Direction::Right),
        Event::Command(Nav::PreviousTab) if count > 0 => turn(cx, Direction::Left),
        _ => cx.pass(),
    })
}

/// Tells the page around it which way to come or go, whether a state or a patch changes the tab.
struct Turn {
    index: usize,
    current: Option<usize>,
}

impl Turn {
    fn follow(&mut self, cx: &mut Cx<'_>, new: usize) {
        let Some((old, page)) = self.current.replace(new).zip(cx.parent()) else { return };
        if (self.index == old) != (self.index == new) {
            let [enter, leave] = cx.theme().motions.tabs.for_turn(new < old);
            cx.turn(page, if self.index == new { enter } else { leave });
        }
    }
}

impl Widget for Turn {
    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.current = old.current;
    }
}
