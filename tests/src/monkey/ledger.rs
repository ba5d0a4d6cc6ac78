//! Books the events that come in pairs, and the nodes whose handlers and bindings are still alive.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use egui_reticle::prelude::*;
use egui_reticle::{NodeId, PointerButton, PointerId};

/// An event that is owed its closing one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Debt {
    pub node: NodeId,
    pub opened_by: EventKind,
    pub pointer: Option<(PointerId, PointerButton)>,
}

const PAIRS: [(EventKind, EventKind); 4] = [
    (EventKind::Down, EventKind::Up),
    (EventKind::Enter, EventKind::Exit),
    (EventKind::BeginDrag, EventKind::EndDrag),
    (EventKind::Select, EventKind::Deselect),
];

#[derive(Default)]
pub(super) struct Ledger {
    pub debts: RefCell<Vec<Debt>>,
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
                element = element.on(kind, move |cx, event| ledger.book(cx.node(), event, opens));
            }
        }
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
    }

    pub fn book(&self, node: NodeId, event: &Event, opened_by: EventKind) {
        if self.is_closed.get() {
            return;
        }
        let debt =
            Debt { node, opened_by, pointer: event.pointer().map(|pointer| (pointer.id, pointer.button)) };
        let mut debts = self.debts.borrow_mut();
        match (event.kind() == opened_by, debts.iter().position(|open| *open == debt)) {
            (true, None) => debts.push(debt),
            (false, Some(index)) => _ = debts.swap_remove(index),
            (true, Some(_)) => self.faults.borrow_mut().push(format!("a second {debt:?}")),
            (false, None) => self.faults.borrow_mut().push(format!("{:?} without {debt:?}", event.kind())),
        }
    }
}
