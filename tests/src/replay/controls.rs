//! `toggles`, `selectable` and `dropdown`.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Box2, Mode, Way, index_of, lower_case, roomy};

/// A state for each toggle, given whether it is on and whether it is in the one group.
fn switches(toggles: impl Iterator<Item = (bool, bool)> + Clone, allow_switch_off: bool) -> Vec<State<bool>> {
    let group = ToggleGroup::new(toggles.clone().position(|(on, grouped)| on && grouped))
        .allow_switch_off(allow_switch_off);
    toggles
        .enumerate()
        .map(|(index, (on, grouped))| if grouped { group.member(index) } else { State::new(on) })
        .collect()
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
enum ToggleOp {
    Click { index: usize },
    Set { index: usize, value: bool },
    SetWithoutNotify { index: usize, value: bool },
}

#[derive(Deserialize)]
pub(super) struct TogglesCase {
    grouped: bool,
    allow_switch_off: bool,
    initial: Vec<bool>,
    ops: Vec<ToggleOp>,
}

pub(super) fn toggles(case: TogglesCase) -> Value {
    let states = switches(case.initial.iter().map(|on| (*on, case.grouped)), case.allow_switch_off);
    let toggle = |(index, state): (usize, _)| {
        toggle(index.to_string(), state).on_change(move |change| json!([index, change.old, change.new]))
    };
    let mut ui = roomy(column(states.iter().enumerate().map(toggle)));
    let step = |op: &ToggleOp| {
        match *op {
            ToggleOp::Click { index } => ui.click(&index.to_string()),
            ToggleOp::Set { index, value } => states[index].set(value),
            ToggleOp::SetWithoutNotify { index, value } => states[index].set_without_notify(value),
        }
        ui.advance(1.0);
        let shown: Vec<_> = (0..states.len()).map(|index| ui.get(&index.to_string()).describe().on).collect();
        json!({ "states": shown, "changes": ui.actions::<Value>() })
    };
    json!({ "steps": case.ops.iter().map(step).collect::<Value>() })
}

#[derive(Deserialize)]
struct Control {
    kind: String,
    rect: Box2,
    interactable: bool,
    mode: Mode,
    #[serde(default)]
    on: bool,
    #[serde(default)]
    grouped: bool,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
enum SelectableOp {
    Move { position: [f32; 2] },
    Press,
    Release,
    Direction { direction: Way },
    Submit,
    SetInteractable { index: usize, value: bool },
}

#[derive(Deserialize)]
pub(super) struct SelectableCase {
    controls: Vec<Control>,
    allow_switch_off: bool,
    selected: Option<usize>,
    pointer: [f32; 2],
    frames: Vec<SelectableOp>,
}

pub(super) fn selectable(case: SelectableCase) -> Value {
    fn placed<W: Widget>(element: Element<W>, control: &Control, enabled: &State<bool>) -> View {
        element.rect(control.rect.rect()).enabled(enabled).navigation(NavMode::from(control.mode)).into()
    }
    let states =
        switches(case.controls.iter().map(|control| (control.on, control.grouped)), case.allow_switch_off);
    let enabled: Vec<_> = case.controls.iter().map(|control| State::new(control.interactable)).collect();
    let mut ui = roomy(stack(case.controls.iter().enumerate().map(|(index, control)| {
        match control.kind.as_str() {
            "toggle" => placed(
                toggle(index.to_string(), &states[index])
                    .on_change(move |change| json!([index, "value", change.new])),
                control,
                &enabled[index],
            ),
            _ => placed(
                button(index.to_string()).on_click(json!([index, "click", null])),
                control,
                &enabled[index],
            ),
        }
    })));
    ui.configure(|settings| settings.rule = NavRule::Balloon);
    case.selected.inspect(|index| ui.select(&index.to_string()));
    ui.move_mouse(case.pointer);

    let step = |op: &SelectableOp| {
        match *op {
            SelectableOp::Move { position } => ui.move_mouse(position),
            SelectableOp::Press => ui.mouse_down(),
            SelectableOp::Release => ui.mouse_up(),
            SelectableOp::Direction { direction } => ui.press(Nav::from(Direction::from(direction))),
            SelectableOp::Submit => ui.press(Nav::Submit),
            SelectableOp::SetInteractable { index, value } => enabled[index].set(value),
        }
        ui.advance(1.0);
        let looks: Vec<_> =
            (0..enabled.len()).map(|index| lower_case(ui.get(&index.to_string()).look())).collect();
        json!({ "selected": ui.selection().get().and_then(|id| index_of(&ui, id)), "states": looks, "events": ui.actions::<Value>() })
    };
    json!({ "steps": case.frames.iter().map(step).collect::<Value>() })
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
enum DropdownOp {
    Submit,
    Cancel,
    Direction { direction: Way },
    Click,
    ClickOutside,
    Set { value: i64 },
    SetWithoutNotify { value: i64 },
}

#[derive(Deserialize)]
pub(super) struct DropdownCase {
    options: usize,
    value: usize,
    ops: Vec<DropdownOp>,
}

pub(super) fn dropdown(case: DropdownCase) -> Value {
    let value = State::new(case.value);
    let dropdown =
        dropdown_by_index(List::from_iter(0..case.options), &value).named("dropdown").first_selected();
    let setter = dropdown.clamped_index();
    let mut ui = Driver::new(
        column(dropdown.width(200.0).on_change(|change| json!([change.old, change.new]))).padding(20.0),
    );
    let index = |value: i64| usize::try_from(value).unwrap_or(0);
    let step = |op: &DropdownOp| {
        match *op {
            DropdownOp::Submit => ui.press(Nav::Submit),
            DropdownOp::Cancel => ui.press(Nav::Cancel),
            DropdownOp::Direction { direction } => ui.press(Nav::from(Direction::from(direction))),
            DropdownOp::Click => ui.click("dropdown"),
            DropdownOp::ClickOutside => ui.click_at([1279.0, 719.0]),
            DropdownOp::Set { value } => setter.set(index(value)),
            DropdownOp::SetWithoutNotify { value } => setter.set_without_notify(index(value)),
        }
        ui.advance(1.0);
        let option = ui.selection().get().and_then(|id| index_of(&ui, id));
        json!({ "value": value.get(), "selected_option": option, "changes": ui.actions::<Value>() })
    };
    json!({ "steps": case.ops.iter().map(step).collect::<Value>() })
}
