//! `pointer` and `repeat`.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, PadId, PointerButton, PointerId, Stick};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Box2, lower_case, roomy};

const HANDLERS: [(&str, EventKind); 10] = [
    ("enter", EventKind::Enter),
    ("exit", EventKind::Exit),
    ("down", EventKind::Down),
    ("up", EventKind::Up),
    ("click", EventKind::Click),
    ("begin_drag", EventKind::BeginDrag),
    ("drag", EventKind::Drag),
    ("end_drag", EventKind::EndDrag),
    ("drop", EventKind::Drop),
    ("scroll", EventKind::Scroll),
];

#[derive(Deserialize)]
struct Node {
    rect: Box2,
    parent: Option<usize>,
    handlers: Vec<String>,
}

#[derive(Deserialize)]
struct Frame {
    t: f64,
    position: [f32; 2],
    buttons: Vec<String>,
    scroll: [f32; 2],
}

#[derive(Deserialize)]
pub(super) struct PointerCase {
    nodes: Vec<Node>,
    frames: Vec<Frame>,
}

fn children_of(parent: Option<usize>, nodes: &[Node]) -> Vec<View> {
    let origin = parent.map_or(Vec2::ZERO, |parent| nodes[parent].rect.rect().min.to_vec2());
    let view = |(index, node): (usize, &Node)| {
        let bare = stack(children_of(Some(index), nodes))
            .rect(node.rect.rect().translate(-origin))
            .blocks_pointer(true);
        let handlers =
            HANDLERS.into_iter().filter(|(name, _)| node.handlers.iter().any(|handler| handler == name));
        View::from(handlers.fold(bare, |element, (name, kind)| {
            element.on(kind, move |cx, event| {
                let pointer = event
                    .pointer()
                    .filter(|_| !matches!(kind, EventKind::Enter | EventKind::Exit | EventKind::Scroll));
                let count = pointer.filter(|_| kind == EventKind::Click).map(|pointer| pointer.click_count);
                cx.emit(json!([index, name, pointer.map(|pointer| lower_case(pointer.button)), count]));
            })
        }))
    };
    nodes.iter().enumerate().filter(|(_, node)| node.parent == parent).map(view).collect()
}

pub(super) fn pointer(case: PointerCase) -> Value {
    // The screen's edge would clip what the cases place left of it or above.
    const MARGIN: Vec2 = Vec2::splat(4096.0);
    let mut ui = roomy(stack(
        stack(children_of(None, &case.nodes)).rect(Rect::from_min_size(MARGIN.to_pos2(), Vec2::ZERO)),
    ));
    let mut held = [false; 3];
    let step = |frame: &Frame| {
        let position = Pos2::from(frame.position) + MARGIN;
        let mut inputs = vec![Input::PointerMoved(PointerId::Mouse, position)];
        for (button, was_down) in PointerButton::ALL.into_iter().zip(&mut held) {
            let is_down = frame.buttons.contains(&lower_case(button));
            if std::mem::replace(was_down, is_down) != is_down {
                inputs.push(if is_down { Input::PointerDown } else { Input::PointerUp }(
                    PointerId::Mouse,
                    button,
                    position,
                ));
            }
        }
        inputs.push(Input::Wheel(frame.scroll.into()));
        ui.set_time(frame.t);
        ui.send(inputs);
        json!(ui.actions::<Value>())
    };
    json!({ "frames": case.frames.iter().map(step).collect::<Value>() })
}

#[derive(Deserialize)]
struct Run {
    stick: [f32; 2],
    frames: u32,
}

#[derive(Deserialize)]
pub(super) struct RepeatCase {
    runs: Vec<Run>,
}

pub(super) fn repeat(case: RepeatCase) -> Value {
    let mut ui = Driver::new(
        button("listener").first_selected().on(EventKind::Move, |cx, event| cx.emit(event.clone())),
    );
    let mut moves = Vec::new();
    for (stick, frame) in case.runs.iter().flat_map(|run| (0..run.frames).map(|_| run.stick)).zip(0_u32..) {
        ui.set_time(f64::from(frame) / 64.0);
        ui.send([Input::Stick(PadId(0), Stick::Left, stick.into())]);
        for event in ui.actions::<Event>() {
            if let Event::Move(direction) = event {
                moves.push(json!([frame, lower_case(direction)]));
            }
        }
    }
    json!({ "moves": moves })
}
