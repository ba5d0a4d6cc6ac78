//! Builds the reference cases in `tests/data` from real widgets and drives them, as a user's test would.

mod controls;
mod layout;
mod navigation;
mod pointer;

use egui_reticle::NodeId;
use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use serde::Deserialize;
use serde_json::Value;

pub use self::navigation::Menu;

/// From a case's input to its result.
pub type Runner = fn(Value) -> serde_json::Result<Value>;

macro_rules! kinds {
    ($($module:ident::$kind:ident),+) => {
        [$((stringify!($kind), |input| serde_json::from_value(input).map($module::$kind))),+]
    };
}

/// Each kind of case, by the name of its file.
pub const KINDS: [(&str, Runner); 10] = kinds![
    layout::grid,
    layout::linear,
    navigation::navigation,
    navigation::screens,
    navigation::free,
    controls::toggles,
    controls::selectable,
    controls::dropdown,
    pointer::pointer,
    pointer::repeat
];

/// The runner for a kind of case.
pub fn runner(kind: &str) -> Option<Runner> {
    KINDS.iter().find(|(name, _)| *name == kind).map(|(_, run)| *run)
}

/// Declares a mirror of one of the library's enums that serde can read.
macro_rules! mirror {
    ($name:ident => $real:ident: $($variant:ident),+) => {
        #[derive(Clone, Copy, PartialEq, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum $name {
            $($variant),+
        }

        impl From<$name> for $real {
            fn from(mirror: $name) -> Self {
                match mirror {
                    $($name::$variant => Self::$variant),+
                }
            }
        }
    };
}
use mirror;

mod mirrors {
    use super::{Direction, NavMode};

    mirror!(Way => Direction: Left, Right, Up, Down);
    mirror!(Mode => NavMode: None, Horizontal, Vertical, Automatic, Explicit);
}
use mirrors::{Mode, Way};

/// `[x, y, w, h]`.
#[derive(Clone, Copy, Deserialize)]
struct Box2([f32; 4]);

impl Box2 {
    fn rect(self) -> Rect {
        let [x, y, w, h] = self.0;
        Rect::from_min_size(pos2(x, y), vec2(w, h))
    }
}

fn xywh(rect: Rect) -> [f32; 4] {
    [rect.left(), rect.top(), rect.width(), rect.height()]
}

/// Nodes are named by their index in the case.
fn index_of(ui: &Driver, id: NodeId) -> Option<usize> {
    ui.node(id)?.name()?.parse().ok()
}

fn lower_case(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}

/// A screen larger than any case.
fn roomy(content: impl Into<View>) -> Driver {
    Driver::with_size(content, [100_000.0, 100_000.0])
}
