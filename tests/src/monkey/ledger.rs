//! Books the events that come in pairs, and the nodes whose handlers and bindings are still alive.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use egui_reticle::prelude::*;
use egui_reticle::{NodeId, PointerButton, PointerId, Stick};

/// An event that is owed its closing one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Debt {
    pub node: NodeId,
    pub opened_by: EventKind,
    pub pointer: Option<(PointerId, PointerButton)>,
    /// Whose selection or press it is.
    pub seat: Option<Seat>,
    pub command: Option<Nav>,
}

const PAIRS: [(EventKind, EventKind); 5] = [
    (EventKind::Down, EventKind::Up),
    (EventKind::Enter, EventKind::Exit),
    (EventKind::BeginDrag, EventKind::EndDrag),
    (EventKind::Select, EventKind::Deselect),
    (EventKind::Press, EventKind::Release),
];

#[derive(Default)]
pub(super) struct Ledger {
    pub debts: RefCell<Vec<Debt>>,
    /// The sticks that nodes last heard to be off their centre.
    pub tilts: RefCell<Vec<(NodeId, Seat, Stick)>>,
    pub faults: RefCell<Vec<String>>,
    /// Each is kept alive by a binding of its node.
    pub tokens: RefCell<Vec<Weak<NodeId>>>,
    is_closed: Cell<bool>,
}

impl Ledger {
    pub fn watch<W: Widget>(
        self: &Rc<Self>,
        mut element: Element<W>,
        flag: &State<bool>,
        drags: bool,
    ) -> Element<W> {
        for (opens, closes) in PAIRS.into_iter().filter(|(opens, _)| drags || *opens != EventKind::BeginDrag)
        {
            for kind in [opens, closes] {
                let ledger = self.clone();
                element = element.on(kind, move |cx, event| ledger.book(cx, event, opens));
            }
        }
        let ledger = self.clone();
        element = element.on(EventKind::Stick, move |cx, event| ledger.note_tilt(cx, event));
        let (ledger, mut token) = (self.clone(), None);
        element.watch(flag, move |_, cx, _: bool| _ = token.get_or_insert_with(|| ledger.token(cx.node())))
    }

    pub fn token(&self, node: NodeId) -> Rc<NodeId> {
        let token = Rc::new(node);
        self.tokens.borrow_mut().push(Rc::downgrade(&token));
        token
    }

    /// Books no more events.
    pub fn close(&self) {
        self.is_closed.set(true);
        self.debts.take();
        self.tilts.take();
    }

    fn note_tilt(&self, cx: &mut Cx<'_>, event: &Event) {
        cx.pass();
        let (Event::Stick(tilt), false) = (event, self.is_closed.get()) else { return };
        let (entry, mut tilts) = ((cx.node(), cx.seat(), tilt.stick), self.tilts.borrow_mut());
        tilts.retain(|other| *other != entry);
        tilts.extend((tilt.position != Vec2::ZERO).then_some(entry));
    }

    pub fn book(&self, cx: &mut Cx<'_>, event: &Event, opened_by: EventKind) {
        let command = match event {
            Event::Press(command) => Some(*command),
            Event::Release(release) => Some(release.command),
            _ => None,
        };
        // Some presses are used up, and the rest go on to be commands.
        if command.is_some_and(|command| command != Nav::PageUp) {
            cx.pass();
        }
        if self.is_closed.get() {
            return;
        }
        let pointer = event.pointer().map(|pointer| (pointer.id, pointer.button));
        let debt =
            Debt { node: cx.node(), opened_by, pointer, seat: pointer.is_none().then(|| cx.seat()), command };
        let mut debts = self.debts.borrow_mut();
        match (event.kind() == opened_by, debts.iter().position(|open| *open == debt)) {
            (true, None) => debts.push(debt),
            // Two keys can give one command.
            (true, Some(_)) if command.is_some() => debts.push(debt),
            (false, Some(index)) => _ = debts.swap_remove(index),
            (true, Some(_)) => self.faults.borrow_mut().push(format!("a second {debt:?}")),
            (false, None) => self.faults.borrow_mut().push(format!("{:?} without {debt:?}", event.kind())),
        }
    }
}
