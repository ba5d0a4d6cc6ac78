//! What is known about the mouse and each finger. A control's look is derived from this and nothing else.

use emath::{Pos2, Vec2};

use super::clicks::Clicks;
use super::hit::Hit;
use crate::controls::Load;
use crate::geometry::{add, from_pos};
use crate::{Device, NodeId, Pointer};

/// The mouse, or one finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub enum PointerId {
    /// The mouse or a pen.
    #[default]
    Mouse,
    /// The finger with this number, from landing to lifting.
    Touch(u64),
}

/// A mouse button. Only the left one presses controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub enum PointerButton {
    /// The primary button, or a finger.
    #[default]
    Left,
    /// The secondary button.
    Right,
    /// The wheel.
    Middle,
}

impl PointerButton {
    /// All three, in the order in which they are handled.
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Middle];
}

/// A button that is down. Each node in it is owed the event that ends its part.
#[derive(Default)]
pub(crate) struct Press {
    pub origin: Pos2,
    pub threshold: f32,
    /// The node that it was offered to first.
    pub target: Option<NodeId>,
    /// It is the second half of a double click on something that has gone, and does nothing.
    pub is_stray: bool,
    pub count: u32,
    /// Owed an `Up`.
    pub pressed: Option<NodeId>,
    pub was_control: bool,
    /// Gets a `Click` if the release is over it.
    pub click: Option<NodeId>,
    /// When a finger landed, until its first drag is offered.
    pub landed_at: Option<f64>,
    /// Owed an `EndDrag` once `dragging`.
    pub drag: Option<NodeId>,
    pub dragging: bool,
    /// What is carried, and where on the screen its node was picked up.
    pub load: Option<(Load, [f64; 2])>,
    /// The scope that was on top. Another one coming up ends the press.
    pub scope: NodeId,
    pub on_screen: bool,
}

#[derive(Default)]
pub(super) struct Tracked {
    pub id: PointerId,
    pub position: Pos2,
    /// False while the host says that the mouse is elsewhere.
    pub present: bool,
    pub hit: Hit,
    /// The node under it and that node's ancestors, innermost first. Each is owed an `Exit`.
    pub hovered: Vec<NodeId>,
    pub presses: [Option<Press>; 3],
}

impl Tracked {
    pub fn event(&self, button: PointerButton, delta: Vec2) -> Pointer {
        let (id, position, press) = (self.id, self.position, self.presses[button as usize].as_ref());
        let (press_position, click_count) = press.map_or((position, 0), |press| (press.origin, press.count));
        let dragged = press.and_then(|press| press.drag.filter(|_| press.dragging));
        Pointer { id, button, position, delta, press_position, click_count, dragged, cancelled: false }
    }
}

/// A scroll that comes from no pointer.
pub(super) fn scroll_event(delta: Vec2) -> crate::Event {
    crate::Event::Scroll(Pointer { delta, ..Pointer::default() })
}

#[derive(Default)]
pub(crate) struct Pointers {
    pub(super) tracked: Vec<Tracked>,
    pub clicks: Clicks,
    pub(super) scratch: Vec<NodeId>,
    pub edge_scroll: super::edge_scroll::EdgeScroll,
}

impl Pointers {
    pub(super) fn index_of(&self, id: PointerId) -> Option<usize> {
        self.tracked.iter().position(|tracked| tracked.id == id)
    }

    fn all_presses(&self) -> impl Iterator<Item = &Press> {
        self.tracked.iter().flat_map(|tracked| tracked.presses.iter().flatten())
    }

    pub fn hovers(&self, id: NodeId) -> bool {
        self.tracked.iter().any(|tracked| tracked.hovered.contains(&id))
    }

    pub fn presses(&self, id: NodeId) -> bool {
        self.tracked.iter().flat_map(|tracked| &tracked.presses[0]).any(|press| press.pressed == Some(id))
    }

    pub fn held(&self) -> impl Iterator<Item = NodeId> {
        self.all_presses().flat_map(|press| [press.pressed, press.drag]).flatten()
    }

    pub fn is_dragging(&self) -> bool {
        self.all_presses().any(|press| press.dragging)
    }

    /// A press that began on the scene behind stays the scene's, wherever it moves.
    pub fn is_engaged(&self) -> bool {
        self.tracked.iter().any(|tracked| match tracked.presses.iter().flatten().next() {
            Some(press) => press.on_screen,
            None => tracked.hit != Hit::Nothing,
        })
    }

    pub fn press_of(&mut self, pointer: &Pointer) -> Option<&mut Press> {
        self.tracked.iter_mut().find(|it| it.id == pointer.id)?.presses[pointer.button as usize].as_mut()
    }

    /// Whether a press under way, or the second half of a double click, may click this node.
    pub fn may_click(&self, id: NodeId) -> bool {
        self.all_presses().any(|press| press.click == Some(id)) || self.clicks.has_target(id)
    }

    /// Whether the left button or the finger would click if it were released now.
    pub fn would_click(&self, id: PointerId) -> bool {
        self.index_of(id).map(|index| &self.tracked[index]).is_some_and(|tracked| {
            let press = tracked.presses[0].as_ref().filter(|press| !press.dragging);
            press.and_then(|press| press.click).is_some_and(|click| tracked.hovered.contains(&click))
        })
    }

    pub fn forgo_click_of(&mut self, id: PointerId) {
        if let Some(press) = self.press_of(&Pointer { id, ..Pointer::default() }) {
            press.click = None;
        }
    }

    /// Whether the player is pointing. A finger counts as the device in use only once it has lifted.
    pub fn is_in_use(&self, device: Device) -> bool {
        matches!(device, Device::Mouse | Device::Touch) || self.all_presses().next().is_some()
    }

    /// A finger that has stayed within `slop` of where it landed, or else the mouse with no button down, and the node
    /// under it.
    pub fn resting(&self, device: Device, slop: f32) -> Option<(PointerId, Pos2, NodeId)> {
        let rests = |tracked: &&Tracked| match (tracked.id, &tracked.presses[0]) {
            (PointerId::Mouse, _) => device == Device::Mouse && self.all_presses().next().is_none(),
            (_, press) => {
                press.as_ref().is_some_and(|it| !it.dragging && it.origin.distance(tracked.position) < slop)
            }
        };
        self.tracked.iter().find(rests).and_then(|it| Some((it.id, it.position, it.hit.node()?)))
    }

    pub fn forgo_clicks_on(&mut self, id: NodeId) {
        self.clicks.disown(id);
        for press in self.tracked.iter_mut().flat_map(|tracked| tracked.presses.iter_mut().flatten()) {
            press.click.take_if(|click| *click == id);
        }
    }

    /// The nodes being carried, each with where its corner is now.
    pub fn carried(&self) -> impl Iterator<Item = (NodeId, [f64; 2])> {
        self.tracked.iter().filter_map(|tracked| {
            let press = tracked.presses[0].as_ref()?;
            let moved = from_pos((tracked.position - press.origin).to_pos2());
            Some((press.drag?, add(press.load.as_ref()?.1, moved)))
        })
    }
}
