//! What nodes are told.

use emath::{Pos2, Vec2};

use crate::{Axis, Direction, KeyOrButton, Look, Nav, NodeId, PointerButton, PointerId, Stick, Text};

/// A pointer at the moment of an event. Positions are in the screen's own points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias = "PointerEventData")]
pub struct Pointer {
    /// The mouse, or which finger.
    pub id: PointerId,
    /// The button concerned. Left for a finger, and for events that involve none.
    pub button: PointerButton,
    /// Where it is.
    pub position: Pos2,
    /// How far it just moved; for a scroll, how far the content should move.
    pub delta: Vec2,
    /// Where the button went down.
    pub press_position: Pos2,
    /// 1 for a single click, 2 for a double click, and so on.
    pub click_count: u32,
    /// The node being dragged, if any.
    pub dragged: Option<NodeId>,
    /// The press or drag was cut short rather than released.
    pub cancelled: bool,
}

impl Pointer {
    /// The axis along which it has moved most since the press.
    pub fn drag_axis(&self) -> Axis {
        let moved = (self.position - self.press_position).abs();
        if moved.x > moved.y { Axis::Horizontal } else { Axis::Vertical }
    }
}

/// The end of a command's press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Release {
    /// The command.
    pub command: Nav,
    /// It was cut short rather than let go: the pad or the window's focus went, a popup or a page came up or
    /// went, or the node lost the selection or stopped being usable.
    pub cancelled: bool,
}

/// Where a stick is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tilt {
    /// Which stick.
    pub stick: Stick,
    /// From -1 to 1 on each axis, with y pointing down. Within 0.2 of the centre it is zero.
    pub position: Vec2,
    /// The position is zero because the node no longer has the stick, and not because that was let go.
    pub cancelled: bool,
}

/// A request from assistive technology that has no counterpart on a pad.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Adjust {
    /// One step up.
    Increment,
    /// One step down.
    Decrement,
    /// Take this number.
    Number(f64),
    /// Take this text.
    Text(Text),
}

macro_rules! events {
    ($($(#[$doc:meta])* $name:ident $(($data:ty))?,)+) => {
        /// Something that happened to a node.
        ///
        /// Input goes to the nearest ancestor-or-self that listens for its [`EventKind`], and stops there
        /// unless the handler calls [`Cx::pass`](crate::Cx::pass). It never leaves a popup that way.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Event {
            $($(#[$doc])* $name $(($data))?,)+
        }

        /// An [`Event`] without its data.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum EventKind {
            $($(#[$doc])* $name,)+
        }

        impl Event {
            /// Which kind it is.
            pub fn kind(&self) -> EventKind {
                match self {
                    $(Self::$name { .. } => EventKind::$name,)+
                }
            }
        }
    };
}

events! {
    /// A pointer came over the node or a descendant. Every ancestor that it enters is told, innermost first.
    Enter(Pointer),
    /// It left again.
    Exit(Pointer),
    /// A button or finger went down.
    Down(Pointer),
    /// The press ended, wherever the pointer is. Each `Down` gets exactly one.
    Up(Pointer),
    /// A press was released over the node that it began on, without a drag.
    Click(Pointer),
    /// A press began that this node would get if it became a drag.
    PotentialDrag(Pointer),
    /// The press moved far enough to be a drag. Passing it hands the drag to an ancestor.
    BeginDrag(Pointer),
    /// The dragging pointer moved. Listening for this is what makes a node draggable.
    Drag(Pointer),
    /// The drag ended. Each `BeginDrag` that was not passed gets exactly one.
    EndDrag(Pointer),
    /// A drag was released over the node.
    Drop(Pointer),
    /// A pointer moved over the node or a descendant.
    Hover(Pointer),
    /// The wheel or the right stick moved.
    Scroll(Pointer),
    /// The control became the selection. Its ancestors are not told.
    Select,
    /// It stopped being the selection.
    Deselect,
    /// A direction was pressed. Unless a handler uses it up, the selection moves.
    Move(Direction),
    /// The direction of the control's last `Move` is no longer held, or another command has come. Its ancestors
    /// are not told.
    MoveEnded,
    /// Submit was pressed.
    Submit,
    /// Cancel was pressed.
    Cancel,
    /// Any other command: a bumper, paging, Tab or one of the app's own.
    Command(Nav),
    /// The key or button of a command went down. It is offered as the command is, just before it. Using it up
    /// withholds the command and its repeats.
    Press(Nav),
    /// That press ended. Each node that the `Press` reached gets exactly one, whether or not it used that up.
    Release(Release),
    /// A stick moved. It is offered as a command is, and using it up keeps it from moving the selection or
    /// scrolling. The last one that a node hears is at zero.
    Stick(Tilt),
    /// A usable control was clicked with the left button or submitted.
    Activate,
    /// Text was typed.
    Typed(Text),
    /// Assistive technology wants the value changed.
    Adjust(Adjust),
    /// The answer to [`Grab::NextInput`](crate::Grab::NextInput).
    Captured(KeyOrButton),
    /// The control's look changed.
    LookChanged(Look),
    /// The control's [`Animation`](crate::Animation) fired the trigger with this name.
    Trigger(&'static str),
    /// The node became usable (shown, enabled and not switched off), or stopped being so.
    Usable(bool),
    /// Editing ended for a reason other than this node asking. [`dismiss`](crate::Tree::dismiss) also sends it to
    /// nodes that are not being edited.
    EditEnded,
    /// The time asked for with [`Cx::wake_in`](crate::Cx::wake_in) has come.
    Timer,
    /// The node was resized, or its children were laid out again.
    Arranged,
    /// A scrolling node's offset, size or content has changed.
    Scrolled,
    /// A virtual collection should build these items, which navigation is heading for.
    Build(std::ops::Range<usize>),
    /// The node is about to leave the tree, or the tree is being dropped.
    Removed,
}

impl Event {
    /// The pointer, if this is a pointer event.
    pub fn pointer(&self) -> Option<&Pointer> {
        use Event::*;
        match self {
            Enter(it) | Exit(it) | Down(it) | Up(it) | Click(it) | Drop(it) | Scroll(it) => Some(it),
            PotentialDrag(it) | BeginDrag(it) | Drag(it) | EndDrag(it) | Hover(it) => Some(it),
            _ => None,
        }
    }
}

/// A set of event kinds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Kinds(u64);

impl Kinds {
    pub const POINTER: Self = Self((1 << (EventKind::Scroll as u32 + 1)) - 1);

    pub const fn of(kinds: &[EventKind]) -> Self {
        match kinds {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    #[inline]
    pub fn has(self, kind: EventKind) -> bool {
        self.0 & 1 << kind as u32 != 0
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
