//! Gives each popup an egui layer of its own, so that the egui widgets under it are really blocked.

use egui::{Align2, AreaState, Id, LayerId, Order, Rect, Sense, Ui, UiBuilder};
use egui_reticle_core::{NodeId, SceneLayer};

use crate::mapping::Mapping;

/// More pieces than this that fill most of their box, as a grid's cells do, take the pointer as that one box.
/// egui's cost for each is more than that of drawing it.
const MOST_BLOCKERS: usize = 24;

#[derive(Default)]
pub(crate) struct PopupLayers {
    /// By height above the screen. They are reused, because egui never forgets a layer.
    pub ids: Vec<LayerId>,
    roots: Vec<Option<NodeId>>,
}

impl PopupLayers {
    /// The `Ui` for popup number `index`. It makes no sizing pass, unlike an `Area`, so the popup shows at once.
    pub fn open(&mut self, host: &Ui, screen: Id, index: usize, layer: &SceneLayer, mapping: &Mapping) -> Ui {
        if index == self.ids.len() {
            self.ids.push(LayerId::new(
                host.layer_id().order.max(Order::Foreground),
                screen.with(("popup", index)),
            ));
            self.roots.push(None);
        }
        let (id, covered) = (self.ids[index], bounds(layer, mapping));
        let is_new = self.roots[index].replace(layer.root) != Some(layer.root);
        host.memory_mut(|memory| {
            let (pivot_pos, size) = covered.map(|rect| (rect.min, rect.size())).unzip();
            let state = AreaState {
                pivot_pos: pivot_pos.or(Some(mapping.window.min)),
                pivot: Align2::LEFT_TOP,
                size,
                interactable: covered.is_some(),
                last_became_visible_at: None,
            };
            memory.areas_mut().set_state(id, state);
            if host.layer_id().order == id.order {
                // egui raises a modal whenever it is clicked, and the screen in it goes along.
                memory.areas_mut().set_sublayer(host.layer_id(), id);
            } else if is_new {
                // An egui modal blocks the screen, so a popup above that could be neither used nor got rid of.
                let modal = memory.top_modal_layer().filter(|_| !memory.allows_interaction(host.layer_id()));
                memory.areas_mut().move_to_top(modal.unwrap_or(id));
            }
        });
        host.set_transform_layer(id, mapping.from_global.inverse());
        let mut ui = Ui::new(
            host.ctx().clone(),
            id.id,
            UiBuilder::new().layer_id(id).max_rect(mapping.window).style(host.style().clone()),
        );
        ui.set_opacity(host.opacity());
        ui
    }
}

fn bounds(layer: &SceneLayer, mapping: &Mapping) -> Option<Rect> {
    layer.blocked.map(|(around, _)| mapping.to_layer() * around)
}

/// Keeps clicks and drags on the layer's nodes from the egui widgets behind them.
pub(crate) fn block_pointer(
    ui: &Ui,
    screen: Id,
    index: usize,
    layer: &SceneLayer,
    mapping: &Mapping,
    is_dragging: bool,
) {
    let is_dense =
        |(around, area): &&(Rect, f32)| layer.blockers.len() > MOST_BLOCKERS && *area > around.area() / 2.0;
    let pieces = layer
        .blocked
        .as_ref()
        .filter(is_dense)
        .map_or(&*layer.blockers, |(around, _)| std::slice::from_ref(around));
    // A finger scrolls the egui scroll area around a screen, as it does from egui's own buttons.
    let lets_drags_by =
        ui.input(|input| input.has_touch_screen()) && ui.stack().contained_in(egui::UiKind::ScrollArea);
    let sense = if lets_drags_by { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    if lets_drags_by && is_dragging {
        ui.stop_dragging();
    }
    for (piece, rect) in pieces.iter().enumerate() {
        ui.interact(mapping.to_layer() * *rect, screen.with(("blocker", index, piece)), sense);
    }
}
