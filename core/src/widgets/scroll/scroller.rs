//! What every scroll view does: wheel, drag, inertia, the right stick, and following the selection.

use emath::vec2;

use super::motion::Track;
use super::{ScrollExtent, ScrollPosition, scrollbar};
use crate::{
    Anchor, Area, Axis, Cx, Element, Event, EventKind, Nav, NavMode, NodeId, Padding, PointerButton,
    PointerId, Widget,
};

/// The room that a scrollbar needs beside the content.
const GUTTER: f32 = 10.0;

/// What scrollbars a view has. They show only while there is something to scroll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bars {
    /// None, and no room is kept for them.
    Hidden,
    /// The pointer can drag them, and navigation passes them by.
    #[default]
    Pointer,
    /// A pad can also select them, which suits a view with no controls in it.
    Selectable,
}

/// The scrolling state of a view.
pub struct Scroller {
    pub(in crate::widgets) axes: [bool; 2],
    pub(in crate::widgets) position: ScrollPosition,
    pub(in crate::widgets) bar_nodes: Vec<NodeId>,
    tracks: [Track; 2],
    bars: Bars,
    elastic: bool,
    inertia: bool,
    is_laid_out: bool,
    /// The one pointer that drags the content.
    held_by: Option<PointerId>,
    /// An offset that was asked for in this frame, and that the content may yet grow to allow.
    unmet: Option<[f64; 2]>,
}

/// A widget that scrolls its children.
pub trait Scrolls: Widget {
    /// Its scrolling state.
    fn scroller(&mut self) -> &mut Scroller;

    /// Runs after the app or a scrollbar has set the offset.
    fn scrolled(&mut self, cx: &mut Cx<'_>) {
        let _ = cx;
    }
}

impl<W: Scrolls> Element<W> {
    /// Shares where the view is scrolled with `position`, starting from where that says.
    pub fn position(self, position: &ScrollPosition) -> Self {
        self.configure(|view| view.scroller().position = position.clone())
    }

    /// Sets what scrollbars it has.
    pub fn bars(self, bars: Bars) -> Self {
        self.configure(|view| view.scroller().bars = bars)
    }

    /// Sets whether the content can be pulled past its ends, and springs back. It can by default.
    #[doc(alias = "movementType")]
    pub fn elastic(self, elastic: bool) -> Self {
        self.configure(|view| view.scroller().elastic = elastic)
    }

    /// Sets whether the content coasts after a fling. It does by default.
    pub fn inertia(self, inertia: bool) -> Self {
        self.configure(|view| view.scroller().inertia = inertia)
    }
}

impl Default for Scroller {
    fn default() -> Self {
        let (position, bar_nodes, tracks, bars) = Default::default();
        Self {
            axes: [false, true],
            position,
            bar_nodes,
            tracks,
            bars,
            elastic: true,
            inertia: true,
            is_laid_out: false,
            held_by: None,
            unmet: None,
        }
    }
}

impl Scroller {
    pub(in crate::widgets) const EVENTS: &[EventKind] = {
        use EventKind::*;
        &[Scroll, PotentialDrag, BeginDrag, Drag, EndDrag, Command, Timer, Arranged, Reveal, Shifted, Build]
    };

    pub(in crate::widgets) fn mount<W: Scrolls>(&mut self, cx: &mut Cx<'_>) {
        for axis in Axis::BOTH.into_iter().filter(|axis| self.axes[axis.index()] && self.bars != Bars::Hidden)
        {
            let bar = scrollbar(&self.position, axis)
                .visible(self.position.extent.map(move |extent| extent.range[axis.index()] > 0.5));
            let (start, mode) =
                (vec2(f32::from(axis == Axis::Vertical), f32::from(axis == Axis::Horizontal)), self.bars);
            let bar = bar.anchor(Anchor::between(start, [1.0, 1.0]).pivot([1.0, 1.0]));
            self.bar_nodes.push(cx.add(if mode == Bars::Selectable {
                bar
            } else {
                bar.navigation(NavMode::None).keep_selection()
            }));
        }
        cx.watch(&self.position.stays, |_: &mut W, cx, _: u64| cx.stop_following_selection());
        cx.watch(&self.position.offset, |view: &mut W, cx, offset: [f64; 2]| {
            let scroller = view.scroller();
            if scroller.is_laid_out && offset != scroller.offset() {
                scroller.jump_to(cx, offset);
                view.scrolled(cx);
            }
        });
    }

    /// `padding`, widened where a bar needs the room.
    pub(in crate::widgets) fn with_gutter(&self, padding: Padding) -> Padding {
        let gutter =
            |axis: Axis| if self.axes[axis.index()] && self.bars != Bars::Hidden { GUTTER } else { f32::MIN };
        Padding {
            right: padding.right.max(gutter(Axis::Vertical)),
            bottom: padding.bottom.max(gutter(Axis::Horizontal)),
            ..padding
        }
    }

    pub(in crate::widgets) fn offset(&self) -> [f64; 2] {
        self.tracks.each_ref().map(|track| track.offset)
    }

    pub(in crate::widgets) fn is_laid_out(&self) -> bool {
        self.is_laid_out
    }

    /// Takes in the content's size, after moving with it by `shift`. Along a `reversed` axis the content starts at
    /// the far end, and a view that is there stays there.
    pub(in crate::widgets) fn fit(
        &mut self,
        cx: &mut Cx<'_>,
        content: [f64; 2],
        shift: [f64; 2],
        reversed: [bool; 2],
    ) {
        let wanted =
            Some(self.position.offset.get()).filter(|wanted| *wanted != self.offset()).or(self.unmet);
        for (i, track) in self.tracks.iter_mut().enumerate() {
            let is_pinned = reversed[i] && track.offset == track.range && !track.is_moving();
            track.shift(shift[i]);
            track.resize(cx.size()[i].into(), if self.axes[i] { content[i] } else { 0.0 });
            if is_pinned {
                track.jump_to(track.range);
            }
        }
        self.is_laid_out = true;
        let [view, range] =
            [self.tracks.each_ref().map(|track| track.view), self.tracks.each_ref().map(|track| track.range)];
        self.position.extent.set(ScrollExtent { view, range });
        match wanted {
            Some(wanted) => self.jump_to(cx, wanted),
            None => self.publish(cx),
        }
    }

    /// Scrolls by the least that shows `area`, with some of what is next to it.
    pub(in crate::widgets) fn reveal(&mut self, cx: &mut Cx<'_>, area: Area) {
        for axis in Axis::BOTH {
            let (i, track) = (axis.index(), &mut self.tracks[axis.index()]);
            let spare = ((track.view - area.span(axis)) / 2.0).max(0.0);
            let margin = spare.min(cx.theme().control_height.into());
            // Of an area larger than the view, any part that fills the view will do.
            let (start, end) = (area.min[i] - margin, area.max[i] + margin - track.view);
            let least = track.goal().max(start.min(end)).min(start.max(end));
            if !cx.animates() {
                // A view that is just appearing has no place to keep, so a hidden target goes in the middle.
                track.jump_to(if least == track.goal() { least } else { area.min[i] - spare });
            } else if least != track.goal() {
                track.glide_to(least, cx.now(), cx.theme().glide_seconds.into());
            }
        }
        self.publish(cx);
    }

    /// Handles the events that need no knowledge of the content.
    pub(in crate::widgets) fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        let (now, elastic) = (cx.now(), self.elastic);
        // Hidden content has yet to be laid out.
        self.unmet.take_if(|_| *event != Event::Timer || cx.is_active());
        match event {
            Event::Scroll(pointer) => {
                // A shelf takes a plain wheel too, unless that belongs to the page around it.
                let sideways =
                    self.axes == [true, false] && pointer.delta.x == 0.0 && !cx.is_in_scroll_view();
                let delta = if sideways { pointer.delta.yx() } else { pointer.delta };
                self.scroll_by(cx, [-delta.x, -delta.y].map(f64::from), 0.0);
            }
            Event::Command(command @ (Nav::PageUp | Nav::PageDown)) if !cx.holds_selection(cx.node()) => {
                let (i, mut delta) = (usize::from(self.axes[1]), [0.0; 2]);
                delta[i] = self.tracks[i].view * if *command == Nav::PageUp { -0.9 } else { 0.9 };
                self.scroll_by(cx, delta, cx.theme().glide_seconds.into());
            }
            Event::Command(command @ (Nav::Home | Nav::End))
                if cx.selected().is_none_or(|id| self.bar_nodes.contains(&id)) =>
            {
                let sign = if *command == Nav::Home { -1.0 } else { 1.0 };
                let (i, mut delta) = (usize::from(self.axes[1]), [0.0; 2]);
                delta[i] = self.tracks[i].range * sign;
                self.scroll_by(cx, delta, 0.0);
            }
            Event::PotentialDrag(pointer) => {
                if self.tracks.each_mut().map(|track| track.catch(now)).contains(&true) {
                    cx.forgo_click(pointer);
                }
                // The view around this one may be coasting too.
                cx.pass();
            }
            // A second finger that scrolls along is no tap.
            Event::BeginDrag(pointer) if self.held_by.is_some() => {
                cx.forgo_click(pointer);
                return cx.pass();
            }
            Event::BeginDrag(pointer)
                if pointer.button == PointerButton::Left
                    && self.tracks[pointer.drag_axis().index()].range > 0.0 =>
            {
                self.held_by = Some(pointer.id);
                // The first `Drag` brings only the last move, and the content should stay under the finger.
                let missed = pointer.position - pointer.delta - pointer.press_position;
                self.pull(
                    if missed.length() <= cx.settings().drag_threshold { missed } else { emath::Vec2::ZERO },
                    now,
                );
                cx.stop_following_selection();
            }
            Event::Drag(pointer) => self.pull(pointer.delta, now),
            Event::EndDrag(pointer) => {
                self.held_by = None;
                self.tracks
                    .iter_mut()
                    .for_each(|track| track.let_go(now, self.inertia && !pointer.cancelled));
            }
            Event::Timer if self.position.offset.get() == self.offset() => {
                self.tracks.iter_mut().for_each(|track| track.advance(now, elastic))
            }
            // The app has set the offset since the last frame, which ends any motion.
            Event::Timer => return self.jump_to(cx, self.position.offset.get()),
            Event::Reveal(area) => self.reveal(cx, *area),
            _ => return cx.pass(),
        }
        self.publish(cx);
    }

    fn pull(&mut self, moved: emath::Vec2, now: f64) {
        for (i, track) in self.tracks.iter_mut().enumerate().filter(|(_, track)| track.range > 0.0) {
            track.pull(-f64::from(moved[i].clamp(-crate::MAX_LENGTH, crate::MAX_LENGTH)), now, self.elastic);
        }
    }

    /// At its end, a view passes the event to the one around it.
    fn scroll_by(&mut self, cx: &mut Cx<'_>, delta: [f64; 2], seconds: f64) {
        let before = self.tracks.each_ref().map(Track::goal);
        for (i, track) in self.tracks.iter_mut().enumerate().filter(|(i, _)| delta[*i] != 0.0) {
            track.glide_to(before[i] + delta[i], cx.now(), seconds);
        }
        if self.tracks.each_ref().map(Track::goal) == before {
            cx.pass();
        } else {
            cx.stop_following_selection();
        }
    }

    fn jump_to(&mut self, cx: &mut Cx<'_>, offset: [f64; 2]) {
        self.tracks.iter_mut().zip(offset).for_each(|(track, offset)| track.jump_to(offset));
        self.unmet = Some(offset).filter(|offset| (0..2).any(|i| offset[i] > self.tracks[i].range));
        if self.unmet.is_some() {
            cx.wake_in(0.0);
        }
        cx.stop_following_selection();
        self.publish(cx);
    }

    fn publish(&self, cx: &mut Cx<'_>) {
        cx.set_scroll(self.offset(), self.tracks.each_ref().map(Track::goal));
        self.position.offset.set_from(self.offset(), cx.source());
        if self.tracks.iter().any(Track::is_moving) {
            cx.wake_in(0.0);
        }
    }
}
