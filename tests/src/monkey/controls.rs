//! The invariants about what the player is entering: typed text, a held handle and bindings.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::widgets::{HasValue, Slider, TextField};
use egui_reticle::{Assist, Input, NodeId, NodeRef};

use super::checks::none_of;
use super::model::Edit;
use super::player::Player;
use super::steps::{Aim, COMMANDS, Step};

/// Outside the sliders' range, so a value inside it shows that the handle was taken.
pub(super) const WRITTEN: f32 = -1.0;

pub(super) fn bindings(bindings: &Bindings) -> Result<(), String> {
    let lacks = |command, pad| bindings.inputs_for(command).all(|input| input.is_button() != pad);
    let essential = COMMANDS.into_iter().filter(|command| command.is_essential());
    none_of("locked out: nothing gives", essential.filter(|it| lacks(*it, true) || lacks(*it, false)))
}

/// After any disturbance, typed text is stored or still on show, and a draft never outlives the value that it began from.
pub(super) fn typing(
    player: &mut Player,
    source: Source,
    number: usize,
    disturbance: &Step,
) -> Result<(), String> {
    player.rest()?;
    let Some(field) = pick::<TextField>(&player.ui, number) else { return Ok(()) };
    let state = |ui: &Driver| Some(ui.node(field)?.widget::<TextField>()?.value().clone());
    let shown = |ui: &Driver| Some(ui.node(field)?.describe().value?.to_string());
    player.frame(vec![Input::Assist(field, Assist::Select)])?;
    if player.ui.selection().get() != Some(field) {
        return Ok(());
    }
    player.frame(vec![Input::Command(Nav::Submit, source), Input::Text("z".into())])?;
    // The screens' fields refuse anything but ASCII.
    let draft = shown(&player.ui).filter(|draft| draft.is_ascii() && draft.ends_with('z'));
    let Some((state, draft)) = state(&player.ui).zip(draft) else { return Ok(()) };
    let before = state.get();

    player.prepare(disturbance, &mut Vec::new());
    let written = state.get();
    player.frame(Vec::new())?;
    let (stored, shown) = (state.get(), shown(&player.ui));
    if written == before {
        let is_lost =
            [Some(stored.replace('\n', " ")), shown].iter().all(|text| text.as_ref() != Some(&draft));
        none_of("draft: it was lost", (is_lost && stored == before).then_some(draft))
    } else {
        let is_stale =
            stored != written || shown.as_ref().is_some_and(|it| *it != written.replace('\n', " "));
        none_of("draft: it outlived its value", is_stale.then_some((written, stored, shown)))
    }
}

/// Writes by the app do not move a handle that the mouse holds, and the release stores the held value.
pub(super) fn holding(player: &mut Player, number: usize) -> Result<(), String> {
    let write = |player: &mut Player| {
        (0..player.model.numbers.len()).for_each(|which| player.model.edit(Edit::Number(which, WRITTEN)));
        player.frame(Vec::new())
    };
    player.rest()?;
    write(player)?;
    let Some(slider) = pick::<Slider<f32>>(&player.ui, number) else { return Ok(()) };
    let spot = player.ui.node(slider).and_then(|node| node.visible_rect());
    let Some(spot) = spot.map(|rect| Aim::At(rect.center())) else { return Ok(()) };
    let held =
        |ui: &Driver| Some(ui.node(slider).filter(|it| it.look() == Look::Pressed)?.describe().number?[0]);

    player.mouse(Step::Down, spot)?;
    let Some(taken) = held(&player.ui).filter(|value| *value >= 0.0) else { return Ok(()) };
    write(player)?;
    let Some(shown) = held(&player.ui) else { return Ok(()) };
    player.mouse(Step::Up, spot)?;
    let is_stored = player.model.numbers.iter().any(|number| f64::from(number.get()) == taken);
    none_of("handle: it slipped", (shown != taken || !is_stored).then_some((taken, shown, is_stored)))
}

/// One of the usable widgets of a type, counting modulo how many there are.
fn pick<W: Widget>(ui: &Driver, number: usize) -> Option<NodeId> {
    let all = Vec::from_iter(ui.nodes().filter(|node| node.is_usable() && node.widget::<W>().is_some()));
    all.get(number % all.len().max(1)).map(NodeRef::id)
}
