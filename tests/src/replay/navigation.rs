//! `navigation`, `screens` and `free`.

use std::collections::HashMap;

use egui::Align;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Box2, Mode, Way, index_of, lower_case, roomy};

/// Selects a control, presses a direction, and says where the selection went.
fn pick(ui: &mut Driver, from: usize, direction: Direction) -> Option<usize> {
    let start = ui.find(&from.to_string())?.id();
    // Unlike a write of the same value to the state, this ends the memory of earlier moves.
    ui.select(&from.to_string());
    ui.press(Nav::from(direction));
    index_of(ui, ui.selection().get().filter(|end| *end != start)?)
}

#[derive(Deserialize)]
struct Control {
    rect: Box2,
    interactable: bool,
    mode: Mode,
    links: Option<HashMap<String, Option<usize>>>,
}

#[derive(Deserialize)]
pub(super) struct NavigationCase {
    controls: Vec<Control>,
    queries: Vec<(usize, Way)>,
}

pub(super) fn navigation(case: NavigationCase) -> Value {
    let controls = case.controls.iter().enumerate().map(|(index, control)| {
        let plain = button(index.to_string())
            .rect(control.rect.rect())
            .enabled(control.interactable)
            .navigation(NavMode::from(control.mode));
        let links = control.links.as_ref().filter(|_| control.mode == Mode::Explicit);
        Direction::ALL.into_iter().fold(plain, |button, direction| {
            match links.and_then(|links| *links.get(&lower_case(direction))?) {
                Some(to) => button.link(direction, to.to_string()),
                None => button,
            }
        })
    });
    let mut ui = roomy(stack(controls));
    ui.configure(|settings| settings.rule = NavRule::Balloon);
    json!({ "picks": case.queries.iter().map(|(from, way)| pick(&mut ui, *from, (*way).into())).collect::<Vec<_>>() })
}

#[derive(Deserialize)]
pub(super) struct FreeCase {
    rects: Vec<Box2>,
    from: usize,
    direction: Way,
}

pub(super) fn free(case: FreeCase) -> Value {
    let mut ui = roomy(stack(
        case.rects.iter().enumerate().map(|(index, rect)| button(index.to_string()).rect(rect.rect())),
    ));
    json!({ "pick": pick(&mut ui, case.from, case.direction.into()) })
}

/// A generated menu.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "tests/data/README.md describes the format")]
pub enum Menu {
    Row { gap: f32, align: String, children: Vec<Menu> },
    Column { gap: f32, align: String, children: Vec<Menu> },
    Grid { gap: f32, columns: usize, children: Vec<Menu> },
    Control { size: [f32; 2] },
    Label { size: [f32; 2] },
}

impl Menu {
    /// Shows the menu at its own size, with its controls named by their number. Also returns how many there are.
    pub fn show(&self) -> (Driver, usize) {
        self.show_mirrored(false)
    }

    /// The same, from right to left if `mirrored`.
    pub fn show_mirrored(&self, mirrored: bool) -> (Driver, usize) {
        let mut count = 0;
        (
            roomy(
                stack(stack(self.view(&mut count)).anchor(Anchor::at(Align2::LEFT_TOP))).mirrored(mirrored),
            ),
            count,
        )
    }

    fn view(&self, count: &mut usize) -> View {
        let mut views =
            |children: &[Self]| children.iter().map(|child| child.view(count)).collect::<Vec<_>>();
        let across = |align: &str| match align {
            "start" => Align::Min,
            "center" => Align::Center,
            _ => Align::Max,
        };
        match self {
            Self::Row { gap, align, children } => {
                row(views(children)).gap(*gap).align(Align2([Align::Min, across(align)])).into()
            }
            Self::Column { gap, align, children } => column(views(children))
                .gap(*gap)
                .align(Align2([across(align), Align::Min]))
                .expand([false, false])
                .into(),
            Self::Grid { gap, columns, children } => {
                let cell = children.iter().fold(Vec2::ZERO, |cell, child| match child {
                    Self::Control { size } | Self::Label { size } => cell.max((*size).into()),
                    _ => cell,
                });
                grid(views(children)).cell(cell).spacing(*gap).columns(*columns).into()
            }
            Self::Label { size } => label("").size(*size).into(),
            Self::Control { size } => {
                button(std::mem::replace(count, *count + 1).to_string()).size(*size).into()
            }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct ScreenCase {
    tree: Menu,
}

pub(super) fn screens(case: ScreenCase) -> Value {
    let (mut ui, count) = case.tree.show();
    let picks = Direction::ALL.map(|direction| {
        (lower_case(direction), (0..count).map(|from| pick(&mut ui, from, direction)).collect::<Value>())
    });
    json!({ "picks": serde_json::Map::from_iter(picks) })
}
