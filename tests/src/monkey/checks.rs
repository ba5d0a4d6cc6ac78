//! The invariants. A fault's text starts with the name of the one that it breaks.

use egui_reticle::prelude::*;
use egui_reticle::reactive::{Value, same};
use egui_reticle::testing::Driver;
use egui_reticle::widgets::Toggle;
use egui_reticle::{Error, NodeId, NodeRef, PointerButton};

use super::Model;
use super::player::Player;

/// Reads the changes of one state or list, and says what is wrong with them.
pub(super) type Chain = Box<dyn FnMut() -> Option<String>>;

pub(super) fn none_of<T: std::fmt::Debug>(
    fault: &str,
    culprits: impl IntoIterator<Item = T>,
) -> Result<(), String> {
    culprits.into_iter().next().map_or(Ok(()), |culprit| Err(format!("{fault}: {culprit:?}")))
}

pub(super) fn those(ui: &Driver, is: fn(&NodeRef<'_>) -> bool) -> Vec<NodeId> {
    ui.nodes().filter(is).map(|node| node.id()).collect()
}

pub(super) fn after_step(player: &mut Player) -> Result<(), String> {
    let is_fair = |error: &Error| matches!(error, Error::NoSuchNode { .. } | Error::DuplicateKey { .. });
    none_of("error", player.ui.errors().into_iter().filter(|error| !is_fair(error)))?;
    none_of("changes", player.chains.iter_mut().filter_map(|chain| chain()))?;
    let nodes: Vec<_> = player.ui.nodes().collect();
    player.seats().try_for_each(|seat| selection(player, seat))?;
    super::couch::after_step(player)?;
    presses(player, &nodes)?;
    popups(&player.ui, &nodes)?;
    group(&nodes)?;
    rectangles(&player.ui, &nodes)?;
    names(&player.ui, &nodes)?;
    leftovers(player)?;
    super::motion::after_step(&player.ui, &player.model)?;
    player.model.bindings.with(super::controls::bindings)?;
    player.ui.compare_with_fresh()
}

pub(super) fn at_rest(player: &Player) -> Result<(), String> {
    let ui = &player.ui;
    super::motion::at_rest(ui, &player.model)?;
    none_of("sleep: it still wants a frame in", ui.next_frame())?;
    none_of(
        "pairs: still owed",
        player.model.ledger.debts.borrow().iter().filter(|debt| debt.opened_by != EventKind::Select),
    )?;
    none_of("pairs: a stick never came back", player.model.ledger.tilts.borrow().iter())?;
    let drawn = ui.scene().layers.iter().filter(|layer| !layer.items.is_empty());
    none_of(
        "popups: still drawn",
        drawn.filter_map(|layer| ui.node(layer.root)).filter(|root| !root.is_shown()),
    )
}

pub(super) fn recovery(ui: &mut Driver, seat: Seat) -> Result<(), String> {
    if ui.selected_by(seat).is_some() {
        return Ok(());
    }
    let candidate = |ui: &Driver| {
        ui.nodes()
            .find(|node| node.is_usable_by(seat) && node.navigation() != NavMode::None)
            .map(|node| node.to_string())
    };
    let before = candidate(ui);
    // From code, since a pad is not heard while the window has no focus.
    ui.send([egui_reticle::Input::CommandFor(seat, Nav::Down, Source::Code)]);
    none_of(
        "recovery: Down selected nothing, though there is",
        before.filter(|_| ui.selected_by(seat).is_none()),
    )
}

fn selection(player: &Player, seat: Seat) -> Result<(), String> {
    let (ui, activated) = (&player.ui, player.activated[seat.index()]);
    let is_kept = |node: &NodeRef<'_>| activated == Some(node.id()) && node.is_shown() && !node.is_enabled();
    let selected = ui.selected_by(seat);
    none_of("selection: not usable", selected.filter(|it| !it.is_usable_by(seat) && !is_kept(it)))?;
    let (published, selected) =
        (ui.selection_of(seat).and_then(|state| state.get()), selected.map(|node| node.id()));
    none_of("selection: its state differs", (published != selected).then_some((published, selected)))
}

fn presses(player: &Player, nodes: &[NodeRef<'_>]) -> Result<(), String> {
    let (ledger, ui) = (&player.model.ledger, &player.ui);
    let may_be_pressed =
        ui.now() < player.flash_until || player.held.iter().any(|(_, button)| *button == PointerButton::Left);
    let is_stuck = |node: &&NodeRef<'_>| {
        let may_be_held = !player.releases.is_empty() && !node.selected_by().is_empty();
        node.look() == Look::Pressed
            && Seat::ALL.into_iter().all(|seat| ui.carried_by(seat) != Some(node.id()))
            && !((may_be_pressed || may_be_held) && node.is_shown() && node.is_enabled())
    };
    none_of("pressed: nothing holds", nodes.iter().filter(is_stuck))?;
    none_of("pairs", ledger.faults.borrow().iter())?;
    let debts = ledger.debts.borrow();
    let overdue = debts.iter().filter(|debt| match (ui.node(debt.node), debt.opened_by) {
        (None, _) => true,
        (Some(node), EventKind::Enter) => !node.is_shown(),
        (Some(node), EventKind::Select) => debt.seat.is_none_or(|seat| !node.selected_by().contains(seat)),
        (Some(node), EventKind::Press) => !node.is_shown() || !node.is_enabled(),
        (Some(node), _) => {
            !node.is_shown() || debt.pointer.is_some_and(|pointer| !player.held.contains(&pointer))
        }
    });
    none_of("pairs: never closed", overdue)
}

fn popups(ui: &Driver, nodes: &[NodeRef<'_>]) -> Result<(), String> {
    none_of(
        "popups: a layer has no node",
        ui.scene()
            .layers
            .iter()
            .filter(|layer| ui.node(layer.root).is_none() && !ui.is_in_motion())
            .map(|layer| layer.root),
    )?;
    for layer in nodes.iter().filter(|node| node.is_layer() && node.is_shown() && node.parent().is_some()) {
        let owners = || std::iter::successors(layer.parent(), NodeRef::parent).take(2);
        none_of("popups: its owner is hidden", owners().filter(|owner| !owner.is_shown()))?;
        let is_list_of = |owner: &NodeRef<'_>| {
            owner.describe().expanded.filter(|_| {
                layer.parent().is_some_and(|holder| {
                    holder.children().all(|child| child.is_layer())
                        && holder.describe().role.is_none()
                        && !holder.is_control()
                })
            })
        };
        none_of(
            "popups: its dropdown is closed or disabled",
            owners().filter(|owner| is_list_of(owner).is_some_and(|open| !open || !owner.is_enabled())),
        )?;
    }
    Ok(())
}

fn group(nodes: &[NodeRef<'_>]) -> Result<(), String> {
    let toggles = nodes.iter().filter_map(|node| Some(node.widget::<Toggle>()?.describe()));
    let mut on = toggles
        .filter(|toggle| toggle.on == Some(true))
        .filter_map(|toggle| toggle.name)
        .filter(|name| name.starts_with("member"));
    let first = on.next();
    none_of(
        "group: two are on",
        on.filter(|other| Some(other) != first.as_ref()).map(|other| (&first, other)),
    )
}

fn rectangles(ui: &Driver, nodes: &[NodeRef<'_>]) -> Result<(), String> {
    none_of("finite: a node is not", nodes.iter().filter(|node| !node.rect().is_finite()))?;
    let items = ui.scene().layers.iter().flat_map(|layer| &layer.items);
    let is_finite = |item: &egui_reticle::Item| {
        item.clip.is_finite()
            && item.tint.iter().all(|channel| channel.is_finite())
            && ui.shapes(item.node).iter().all(|shape| (item.transform * shape.bounds()).is_finite())
    };
    none_of("finite: a picture is not", items.filter(|item| !is_finite(item)))
}

fn names(ui: &Driver, nodes: &[NodeRef<'_>]) -> Result<(), String> {
    let shown: Vec<_> = nodes.iter().filter(|node| node.is_shown()).filter_map(NodeRef::name).collect();
    let is_misfiled = |name: &&str| {
        ui.find(name).map(|node| node.name())
            != shown.iter().find(|shown| *shown == name).map(|name| Some(name.clone()))
    };
    none_of("names: the index is wrong about", ["a", "b", "Go", "Option 1"].into_iter().filter(is_misfiled))
}

fn leftovers(player: &Player) -> Result<(), String> {
    let mut tokens = player.model.ledger.tokens.borrow_mut();
    tokens.retain(|token| token.strong_count() > 0);
    let alive = tokens.iter().filter_map(std::rc::Weak::upgrade);
    none_of("bindings: one outlives its node", alive.filter(|node| player.ui.node(**node).is_none()))
}

pub(super) fn chains(model: &Model) -> Vec<Chain> {
    let flags = model.flags.iter().chain(&model.opens).map(chain);
    let others = [chain(&model.group), chain(&model.several), chain(model.pages.state())];
    let values = model
        .numbers
        .iter()
        .map(chain)
        .chain(model.indices.iter().map(chain))
        .chain(model.texts.iter().map(chain));
    flags.chain(values).chain(others).chain(model.lists.iter().map(mirror)).collect()
}

fn chain<T: Value>(state: &State<T>) -> Chain {
    let (state, mut changes, mut last) = (state.clone(), state.changes(), state.get());
    Box::new(move || {
        for change in changes.drain() {
            if !same(&change.old, &last) {
                return Some(format!("{change:?} follows {last:?}"));
            }
            last = change.new;
        }
        state.with(|now| (!same(now, &last)).then(|| format!("{last:?} became {now:?} with no change")))
    })
}

fn mirror(list: &List<usize>) -> Chain {
    let (list, (mut copy, mut changes)) = (list.clone(), list.follow());
    Box::new(move || {
        let edits = changes.drain();
        edits.iter().for_each(|edit| edit.apply(&mut copy));
        let differs = if edits.is_empty() { copy.len() != list.len() } else { copy != list.snapshot() };
        differs.then(|| format!("{edits:?} do not add up to the list"))
    })
}
