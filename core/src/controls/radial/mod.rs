//! A wheel of options. It uses only the public API.

mod dial;

use self::dial::Dial;
use crate::reactive::Value;
use crate::{NodeId, Pointer, PointerButton, Release, Tilt, prelude::*};

/// A command that is let go sooner than this, with nothing chosen, was tapped.
const TAP_SECONDS: f64 = 0.3;

/// The widget of [`radial_menu`].
pub struct RadialMenu<T> {
    items: Vec<(T, NodeId)>,
    /// The look of each item that has had another than Normal.
    looks: State<Vec<(NodeId, Look)>>,
    /// The width and height that the items were placed for.
    size: Vec2,
    held_command: Option<Nav>,
    opened_at: Option<f64>,
    /// The command that opened it is still down.
    is_awaiting: bool,
    aims: [Aim; Seat::ALL.len()],
}

/// What a player has last pointed at.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Nothing,
    Item(NodeId),
    /// A direction was pressed, so whatever is selected.
    Selection,
}

/// A wheel with a segment for each of `options`, clockwise from the top. A stick, the mouse or a finger selects the
/// segment that it points at, and the d-pad and the arrows move among them.
///
/// `build` makes each segment's control, which takes `on_click` and `enabled` as any does. An option keeps its
/// segment's node through a change of the list. [`children`](Element::children) go in the hub.
///
/// ```
/// # use egui_reticle_core::{Stick, prelude::*, testing::Driver};
/// let spells = vec!["Fire", "Ice", "Storm", "Heal"];
/// let mut ui = Driver::new(radial_menu(spells, |spell| label(*spell).on_click(*spell)).first_selected());
/// ui.tilt(Stick::Left, [1.0, 0.1]);
/// ui.press(Nav::Submit);
/// assert_eq!(ui.actions::<&str>(), ["Ice"]);
/// ```
#[doc(alias = "weapon wheel")]
pub fn radial_menu<T: Value, W: Widget>(
    options: impl Into<Prop<Vec<T>>>,
    build: impl Fn(&T) -> Element<W> + 'static,
) -> Element<RadialMenu<T>> {
    let (items, looks, size, held_command, opened_at, is_awaiting) = Default::default();
    let menu = RadialMenu {
        items,
        looks,
        size,
        held_command,
        opened_at,
        is_awaiting,
        aims: Seat::ALL.map(|_| Aim::Nothing),
    };
    let looks = menu.looks.clone();
    Element::new(menu)
        .keep_selection()
        // The lit segment shows the selection.
        .restyle(|theme| theme.ring_width = 0.0)
        .watch(options, move |menu, cx, options| menu.show(cx, options, &build))
        .watch(looks, |_, _, _: Vec<_>| ())
}

impl<T: Value> Element<RadialMenu<T>> {
    /// For a wheel in a popup that `command` opens: letting go of that activates what was pointed at, or with nothing,
    /// gives Cancel. After a mere tap, and with [`Settings::press_twice`](crate::Settings::press_twice), the wheel stays
    /// open.
    pub fn pick_on_release(self, command: Nav) -> Self {
        self.configure(|menu| menu.held_command = Some(command))
    }
}

impl<T: Value> RadialMenu<T> {
    /// An option that has changed keeps the node at its place, if the number of options is the same.
    fn show<W: Widget>(&mut self, cx: &mut Cx<'_>, options: Vec<T>, build: impl Fn(&T) -> Element<W>) {
        let mut old = Vec::from_iter(std::mem::take(&mut self.items).into_iter().map(Some));
        let mut take_equal = |option: &T| old.iter_mut().find_map(|it| it.take_if(|(it, _)| it == option));
        let equals = Vec::from_iter(options.iter().map(&mut take_equal));
        let is_same_count = old.len() == options.len();
        for (index, (option, equal)) in options.into_iter().zip(equals).enumerate() {
            let node = equal.or_else(|| old.get_mut(index).filter(|_| is_same_count)?.take());
            let node = cx.patch(node.map(|(_, node)| node).unwrap_or_default(), self.control(build(&option)));
            self.items.push((option, node));
        }
        old.into_iter().flatten().for_each(|(_, node)| cx.remove(node));
        cx.reorder(self.items.iter().map(|(_, node)| *node).collect());
        self.looks.update(|looks| looks.retain(|(node, _)| self.index_of(*node).is_some()));
    }

    fn control<W: Widget>(&self, item: Element<W>) -> Element<W> {
        let looks = self.looks.clone();
        item.selectable(true).pointer_through(true).on(EventKind::LookChanged, move |cx, _| {
            looks.update(|looks| {
                looks.retain(|(node, _)| *node != cx.node());
                looks.push((cx.node(), cx.look()));
            })
        })
    }

    fn index_of(&self, node: NodeId) -> Option<usize> {
        self.items.iter().position(|(_, item)| *item == node)
    }

    fn look_of(&self, item: NodeId) -> Look {
        self.looks.with(|looks| looks.iter().find(|(node, _)| *node == item).map_or(Look::Normal, |it| it.1))
    }

    fn dial(&self, size: Vec2) -> Dial {
        Dial::new(size, self.items.len())
    }

    fn aim(&self, cx: &Cx<'_>) -> Aim {
        self.aims[cx.seat().index()]
    }

    fn aim_at(&mut self, cx: &mut Cx<'_>, segment: Option<usize>) {
        self.aims[cx.seat().index()] = segment.map_or(Aim::Nothing, |index| Aim::Item(self.items[index].1));
        if let Aim::Item(item) = self.aim(cx)
            && self.look_of(item) != Look::Disabled
            && cx.selected() != Some(item)
        {
            cx.select(item);
            cx.feedback(Cue::Moved);
        }
    }

    fn follow_pointer(&mut self, cx: &mut Cx<'_>, pointer: &Pointer) {
        self.aim_at(cx, self.dial(cx.size()).segment_at(cx.local(pointer.position)));
    }

    /// A stick that springs back keeps its aim, since players let go of it and the button together.
    fn follow_stick(&mut self, cx: &mut Cx<'_>, mut position: Vec2) {
        if position.length() >= cx.settings().stick_dead_zone && position != Vec2::ZERO {
            position.x *= if cx.is_mirrored() { -1.0 } else { 1.0 };
            let current = if let Aim::Item(item) = self.aim(cx) { self.index_of(item) } else { None };
            self.aim_at(cx, self.dial(cx.size()).segment_towards(position, current));
        }
    }

    /// Whether the player has pointed at a segment that is disabled or has gone. The selection is then on another.
    fn is_aim_barred(&self, cx: &Cx<'_>) -> bool {
        matches!(self.aim(cx), Aim::Item(it) if self.index_of(it).is_none() || self.look_of(it) == Look::Disabled)
    }

    /// Returns whether there was something to activate.
    fn pick(&self, cx: &mut Cx<'_>) -> bool {
        if self.is_aim_barred(cx) {
            cx.feedback(Cue::Refused);
        } else if self.aim(cx) != Aim::Nothing {
            cx.command(Nav::Submit);
            return true;
        }
        false
    }

    fn release(&self, cx: &mut Cx<'_>, cancelled: bool) {
        let is_tap =
            self.aim(cx) == Aim::Nothing && self.opened_at.is_some_and(|at| cx.now() - at < TAP_SECONDS);
        if !(cancelled || is_tap || self.pick(cx)) {
            cx.command(Nav::Cancel);
        }
    }
}

impl<T: Value> Widget for RadialMenu<T> {
    fn listens(&self) -> &'static [EventKind] {
        use EventKind::*;
        &[Arranged, Stick, Hover, Down, Up, Drag, Move, Press, Release]
    }

    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        self.looks.set(old.looks.get());
        *self = Self { looks: self.looks.clone(), held_command: self.held_command, ..old };
        cx.keep_children();
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        if let Some(command) =
            self.held_command.filter(|_| self.opened_at.is_none() && !cx.settings().press_twice)
        {
            self.opened_at = Some(cx.now());
            self.is_awaiting = cx.await_release(command);
        }
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match *event {
            Event::Arranged if std::mem::replace(&mut self.size, cx.size()) != cx.size() => {
                cx.lay_out_again()
            }
            Event::Stick(Tilt { position, .. }) => self.follow_stick(cx, position),
            Event::Hover(pointer) | Event::Down(pointer) | Event::Drag(pointer) => {
                self.follow_pointer(cx, &pointer)
            }
            Event::Up(pointer) if pointer.button == PointerButton::Left && !pointer.cancelled => {
                self.follow_pointer(cx, &pointer);
                self.pick(cx);
            }
            Event::Press(Nav::Submit) if self.is_aim_barred(cx) => cx.feedback(Cue::Refused),
            Event::Release(Release { command, cancelled, .. }) if self.held_command == Some(command) => {
                if std::mem::take(&mut self.is_awaiting) {
                    self.release(cx, cancelled);
                }
            }
            Event::Move(_) => {
                self.aims[cx.seat().index()] = Aim::Selection;
                cx.pass();
            }
            _ => cx.pass(),
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, _: Axis) -> SizeHint {
        SizeHint::new(4.0 * cx.theme().control_height, 9.0 * cx.theme().control_height)
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (dial, i) = (self.dial(self.size), axis.index());
        let mut rooms = vec![dial.hub().scale_from_center(0.8); cx.child_count()];
        for (index, (_, item)) in self.items.iter().enumerate() {
            if let Some(child) = cx.child_number(*item) {
                rooms[child] = dial.item(index);
            }
        }
        for (child, room) in rooms.into_iter().enumerate() {
            let len = cx.hint(child, axis).preferred.min(room.size()[i]);
            cx.place(child, axis, (room.center()[i] - len / 2.0).into(), len);
        }
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let (dial, theme) = (self.dial(cx.rect().size()), cx.theme());
        cx.part(Part::Wheel, dial.square());
        for (index, (_, item)) in self.items.iter().enumerate() {
            let look = self.look_of(*item);
            if theme.skin.has(Part::Segment) {
                cx.part(Part::Segment.in_look(look), dial.item(index));
            } else {
                cx.polygon(dial.slice(index, theme.gap / 2.0), theme.face[look]);
            }
        }
        cx.part(Part::Hub, dial.hub());
    }

    fn describe(&self) -> Description {
        Role::Menu.into()
    }
}
