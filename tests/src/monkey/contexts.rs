//! The invariants about input that outlasts the context in which it began.

use egui_reticle::prelude::*;

use egui_reticle::{Input, PadId, Stick};

use super::checks::{none_of, those};
use super::model::Edit;
use super::player::Player;
use super::steps::{Aim, Step};

/// Once an edit has taken the selection to a control that it brought up, a stick that was held moves it no further.
pub(super) fn held_stick(player: &mut Player, edit: Edit) -> Result<(), String> {
    let tremble =
        |player: &mut Player, push| player.frame(vec![Input::Stick(PadId(0), Stick::Left, vec2(0.0, push))]);
    player.rest()?;
    tremble(player, 1.0)?;
    let shown = those(&player.ui, |node| node.is_shown());
    player.model.edit(edit);
    player.frame(Vec::new())?;
    let Some(entered) = player.ui.selection().get().filter(|id| !shown.contains(id)) else { return Ok(()) };
    for push in [0.55, 0.9, 1.0] {
        player.prepare(&Step::Wait(0.3), &mut Vec::new());
        tremble(player, push)?;
    }
    none_of("held: it carried on to", player.ui.selected().filter(|node| node.id() != entered))
}

/// The second press of a double click presses no control but the one that was under the first.
pub(super) fn double_click(player: &mut Player, aim: Aim) -> Result<(), String> {
    let still = Aim::By(Vec2::ZERO);
    player.rest()?;
    player.prepare(&Step::Wait(1.0), &mut Vec::new());
    player.mouse(Step::Down, aim)?;
    let first = those(&player.ui, |node| matches!(node.look(), Look::Pressed | Look::Disabled));
    player.mouse(Step::Up, still)?;
    player.prepare(&Step::Wait(0.2), &mut Vec::new());
    player.mouse(Step::Down, still)?;
    let strays = player.ui.nodes().filter(|node| node.look() == Look::Pressed && !first.contains(&node.id()));
    none_of("double click: it went on to", strays)
}
