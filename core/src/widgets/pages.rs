//! Pages on top of each other, with Cancel as the way back.

use super::local::Local;
use crate::reactive::{Value, same};
use crate::{NodeId, prelude::*};

/// The pages of a [`page_stack`], from the first to the one on top. Clones share them.
#[derive(Clone, Debug)]
pub struct Pages<P: Value>(State<Vec<P>>);

impl<P: Value> Pages<P> {
    /// A stack that holds only `first`.
    pub fn new(first: P) -> Self {
        Self(State::new(vec![first]))
    }

    /// Opens `page` on top.
    pub fn push(&self, page: P) {
        self.0.update(|pages| pages.push(page.clone()));
    }

    /// Goes back one page, unless the first is on top. Returns whether it did.
    pub fn pop(&self) -> bool {
        self.pop_from(Source::Code)
    }

    /// The page on top.
    pub fn top(&self) -> Derived<Option<P>> {
        self.0.map(|pages| pages.last().cloned())
    }

    /// The whole stack, to save it or to replace it.
    pub fn state(&self) -> &State<Vec<P>> {
        &self.0
    }

    fn pop_from(&self, source: Source) -> bool {
        let mut popped = false;
        self.0.update_from(source, |pages| popped = pages.len() > 1 && pages.pop().is_some());
        popped
    }
}

/// The widget of [`page_stack`].
pub struct PageStack<P: Value> {
    pages: Local<Vec<P>>,
    built: Vec<(P, NodeId)>,
    /// The page that was on top when it was removed, while it may still be leaving.
    left: Option<(P, NodeId)>,
    /// The pages were made by the builder of an older view.
    is_outdated: bool,
    build: Box<dyn Fn(&P) -> View>,
}

/// Shows the top one of `pages`. Cancel goes back, to the same selection and scroll position, since the
/// pages beneath are only hidden. The theme's [`Motions`](crate::Motions) say how pages come and go.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let pages = Pages::new("Main");
/// let opener = pages.clone();
/// let mut ui = Driver::new(page_stack(&pages, move |page| match *page {
///     "Main" => column((button("Play"), button("Options").on_click_push(&opener, "Options"))),
///     _ => column(button("Volume")),
/// }));
///
/// ui.click("Options");
/// assert_eq!(ui.selected_name(), Some("Volume"));
/// ui.press(Nav::Cancel);
/// assert_eq!(ui.selected_name(), Some("Options"));
/// ```
pub fn page_stack<P: Value, V: Into<View>>(
    pages: &Pages<P>,
    build: impl Fn(&P) -> V + 'static,
) -> Element<PageStack<P>> {
    let build = Box::new(move |page: &P| build(page).into());
    let stack =
        PageStack { pages: Local::new(&pages.0), built: Vec::new(), left: None, is_outdated: false, build };
    Element::new(stack).screen_wide().watch(&pages.0, PageStack::show)
}

impl<W: Widget> Element<W> {
    /// Opens `page` on a left click or Submit. This makes any node a control.
    pub fn on_click_push<P: Value>(self, pages: &Pages<P>, page: P) -> Self {
        let pages = pages.clone();
        self.on_activate(move |cx| pages.0.update_from(cx.source(), |pages| pages.push(page.clone())))
    }
}

impl<P: Value> PageStack<P> {
    fn show(&mut self, cx: &mut Cx<'_>, pages: Vec<P>) {
        let (old_top, is_back) = (self.built.last().map(|(_, node)| *node), pages.len() < self.built.len());
        let kept = self.built.iter().zip(&pages).take_while(|((built, _), page)| same(built, page)).count();
        self.built[kept..].iter().for_each(|(_, node)| cx.remove(*node));
        let removed_top = self.built.drain(kept..).next_back();
        let first = if std::mem::take(&mut self.is_outdated) { 0 } else { kept };
        for (index, page) in pages.iter().enumerate().skip(first) {
            let view = stack((self.build)(page)).page().visible(index + 1 == pages.len());
            match self.built.get_mut(index) {
                Some((_, node)) => *node = cx.patch(*node, view),
                None => self.built.push((page.clone(), cx.add(view))),
            }
        }
        let top = self.built.last().map(|(_, node)| *node);
        if let Some((old_top, top)) = old_top.zip(top).filter(|(old_top, top)| old_top != top) {
            cx.set_visible(old_top, false);
            cx.set_visible(top, true);
            cx.select_page(top);
            cx.feedback(if is_back { Cue::Closed } else { Cue::Opened });
            let [enter, leave] = cx.theme().motions.pages.for_turn(is_back);
            cx.turn(top, enter);
            cx.turn(old_top, leave);
            match std::mem::replace(&mut self.left, removed_top.filter(|_| !leave.is_none())) {
                Some((page, left)) if pages.last().is_some_and(|top| same(top, &page)) => {
                    cx.turn_back(left, top)
                }
                Some((_, left)) => cx.finish_leaving(left),
                None => {}
            }
        }
    }
}

impl<P: Value> Widget for PageStack<P> {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Cancel]
    }

    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        self.pages.carry_on_from(&old.pages);
        (self.built, self.left, self.is_outdated) = (old.built, old.left, true);
        cx.keep_children();
    }

    fn event(&mut self, cx: &mut Cx<'_>, _: &Event) {
        if !Pages(self.pages.clone()).pop_from(cx.source()) {
            cx.pass();
        }
    }
}
