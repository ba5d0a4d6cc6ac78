//! The scrollbar.

use super::ScrollExtent;
use crate::input::Pace;
use crate::{Adjust, Pointer, PointerButton, prelude::*};

const THICKNESS: f32 = 9.0;
const SHORTEST_THUMB: f32 = 28.0;

/// The widget of [`scrollbar`].
pub struct Scrollbar {
    position: ScrollPosition,
    axis: Axis,
    /// How far along the thumb the pointer holds it.
    grip: f32,
    /// How far along the track the pointer has taken the thumb, from 0 to 1.
    travel: f64,
}

/// A bar that shows and sets `position` along `axis`. Scroll views have their own; this is for placing one elsewhere.
///
/// Selected, it scrolls with moves along its axis, and lets them navigate at its ends.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let position = ScrollPosition::new();
/// let credits = scroll(label("Thank you for playing")).position(&position).bars(Bars::Hidden);
/// let page = row((scrollbar(&position, Axis::Vertical), credits));
/// ```
pub fn scrollbar(position: &ScrollPosition, axis: Axis) -> Element<Scrollbar> {
    let bar =
        Element::new(Scrollbar { position: position.clone(), axis, grip: 0.0, travel: 0.0 }).selectable(true);
    bar.bind(position.offset(), |_, _: [f64; 2]| ()).bind(position.extent(), |_, _: ScrollExtent| ())
}

/// A view's own bars, which lie over its content.
pub(crate) fn scrollbars(position: &ScrollPosition, bars: Bars) -> impl Iterator<Item = View> {
    Axis::BOTH.into_iter().filter(move |_| bars != Bars::Hidden).map(move |axis| {
        let edge = Anchor::between(Direction::along(axis.other(), true).unit(), [1.0, 1.0]).pivot([1.0, 1.0]);
        let overflows = position.extent().map(move |extent| extent.range[axis.index()] > 0.5);
        let bar = scrollbar(position, axis).visible(overflows).anchor(edge);
        if bars == Bars::Selectable { bar } else { bar.navigation(NavMode::None).keep_selection() }.into()
    })
}

impl Scrollbar {
    /// The offset, the largest offset and the view's length.
    fn numbers(&self) -> [f64; 3] {
        let (extent, i) = (self.position.extent().get(), self.axis.index());
        [self.position.offset().get()[i].max(0.0).min(extent.range[i]), extent.range[i], extent.view[i]]
    }

    /// The thumb's start and length on a bar of this size.
    fn thumb(&self, size: Vec2) -> (f32, f32) {
        let ([offset, range, view], track) = (self.numbers(), size[self.axis.index()]);
        if range <= 0.0 {
            return (0.0, track);
        }
        let len = (track * (view / (view + range)) as f32).max(SHORTEST_THUMB).min(track);
        ((track - len) * (offset / range) as f32, len)
    }

    /// The pointer covers the same share of the way to an end as the view does. So content that is measured or edited
    /// during the drag does not jump, and both reach the end together.
    fn follow(&mut self, cx: &Cx<'_>, pointer: &Pointer) {
        let (i, (_, len), [offset, range, _]) = (self.axis.index(), self.thumb(cx.size()), self.numbers());
        let to = (cx.local(pointer.position)[i] - self.grip) / (cx.size()[i] - len).max(1.0);
        let to = f64::from(to.clamp(0.0, 1.0));
        let offset = match std::mem::replace(&mut self.travel, to) {
            _ if to == 0.0 || to == 1.0 => to * range,
            from if to < from => offset * to / from,
            from => range - (range - offset) * (1.0 - to) / (1.0 - from),
        };
        self.position.scroll_to(self.axis, offset);
    }

    fn step(&self, cx: &mut Cx<'_>, sign: f32, pace: Pace) {
        let [offset, range, view] = self.numbers();
        match (offset + f64::from(sign) * pace.stride(view / 4.0, range + view)).clamp(0.0, range) {
            same if same == offset => cx.pass(),
            new => self.position.scroll_to(self.axis, new),
        }
    }
}

impl Widget for Scrollbar {
    fn listens(&self) -> &'static [EventKind] {
        use EventKind::*;
        &[PotentialDrag, BeginDrag, Drag, Move, Adjust]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        (self.grip, self.travel) = (old.grip, old.travel);
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match event {
            _ if event.pointer().is_some_and(|pointer| pointer.button != PointerButton::Left) => cx.pass(),
            Event::PotentialDrag(pointer) => {
                let ((start, len), at) =
                    (self.thumb(cx.size()), cx.local(pointer.position)[self.axis.index()]);
                let on_thumb = (start..=start + len).contains(&at);
                self.grip = if on_thumb { at - start } else { len / 2.0 };
                let [offset, range, _] = self.numbers();
                self.travel = offset / range.max(f64::MIN_POSITIVE);
                cx.drag_at_once(pointer);
                if !on_thumb {
                    self.follow(cx, pointer);
                }
            }
            Event::BeginDrag(_) => {}
            Event::Drag(pointer) => self.follow(cx, pointer),
            Event::Move(direction) if direction.axis() == self.axis => {
                self.step(cx, cx.local_direction(*direction).sign(), cx.world.commands.pace)
            }
            Event::Adjust(Adjust::Increment) => self.step(cx, 1.0, Pace::default()),
            Event::Adjust(Adjust::Decrement) => self.step(cx, -1.0, Pace::default()),
            Event::Adjust(Adjust::Number(offset)) => self.position.scroll_to(self.axis, *offset),
            _ => cx.pass(),
        }
    }

    fn measure(&mut self, _: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let across = SizeHint { max: THICKNESS, ..SizeHint::exactly(THICKNESS) };
        if axis == self.axis { SizeHint::ZERO.flexible(1.0) } else { across }
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let i = self.axis.index();
        let (start, len) = self.thumb(cx.rect().size());
        let mut thumb: Rect = cx.rect();
        (thumb.min[i], thumb.max[i]) = (start, start + len);
        cx.part(Part::ScrollTrack, cx.rect().shrink(2.0));
        cx.part(Part::ScrollThumb, thumb.shrink(2.0));
    }

    fn describe(&self) -> Description {
        let [offset, range, _] = self.numbers();
        Description { number: Some([offset, 0.0, range]), ..Role::ScrollBar.into() }
    }
}
