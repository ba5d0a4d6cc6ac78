//! Gives each popup an egui layer of its own, so that the egui widgets under it are really blocked.

use std::sync::{Arc, Weak};

use egui::{Align2, AreaState, Id, LayerId, Order, Rect, Sense, Ui, UiBuilder};
use egui_reticle_core::{NodeId, SceneLayer};

use crate::mapping::Mapping;
use crate::shared::Shared;

/// More pieces than this that fill most of their box, as a grid's cells do, take the pointer as that one box.
/// egui's cost for each is more than that of drawing it.
const MOST_BLOCKERS: usize = 24;

/// The layers of one window. They are lent out and reused, because egui never forgets a layer.
#[derive(Default)]
pub(crate) struct LayerPool(Vec<Weak<Id>>);

impl LayerPool {
    /// The id is free again when the result is dropped.
    fn lend(&mut self, viewport: egui::ViewportId) -> Arc<Id> {
        let number = self.0.iter().position(|lent| lent.strong_count() == 0).unwrap_or(self.0.len());
        let id = Arc::new(Id::unique(("egui_reticle popup", viewport, number)));
        self.0.splice(number..self.0.len().min(number + 1), [Arc::downgrade(&id)]);
        id
    }
}

struct Lent {
    id: Arc<Id>,
    order: Order,
    root: Option<NodeId>,
}

impl Lent {
    fn layer(&self) -> LayerId {
        LayerId::new(self.order, *self.id)
    }
}

/// By height above the screen.
#[derive(Default)]
pub(crate) struct PopupLayers(Vec<Lent>);

impl PopupLayers {
    pub fn contains(&self, layer: LayerId) -> bool {
        self.0.iter().any(|lent| lent.layer() == layer)
    }

    /// Gives back the layers above the first `count`. egui would let them block for one more pass.
    pub fn keep(&mut self, host: &Ui, count: usize) {
        for closed in self.0.drain(count.min(self.0.len())..) {
            host.memory_mut(|memory| memory.areas_mut().set_state(closed.layer(), area(None)));
        }
    }

    /// The `Ui` for popup number `index`. It makes no sizing pass, unlike an `Area`, so the popup shows at once.
    pub fn open(&mut self, host: &Ui, index: usize, layer: &SceneLayer, mapping: &Mapping) -> Ui {
        let order =
            host.layer_id().order.max(if layer.is_overlay { Order::Tooltip } else { Order::Foreground });
        if index == self.0.len() {
            let viewport = host.viewport_id();
            let id = host.plugin::<Shared>().lock().window(viewport).layers.lend(viewport);
            self.0.push(Lent { id, order, root: None });
        }
        self.0[index].order = order;
        // The popup of a disabled screen cannot be closed, so it must not block the rest of the window.
        let (id, covered) = (self.0[index].layer(), bounds(layer, mapping).filter(|_| host.is_enabled()));
        let is_new = self.0[index].root.replace(layer.root) != Some(layer.root);
        host.memory_mut(|memory| {
            memory.areas_mut().set_state(id, area(covered));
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
        if !host.is_enabled() {
            ui.disable();
        }
        ui.set_opacity(host.opacity());
        ui
    }
}

fn area(blocked: Option<Rect>) -> AreaState {
    AreaState {
        pivot_pos: Some(blocked.map_or(egui::Pos2::ZERO, |rect| rect.min)),
        pivot: Align2::LEFT_TOP,
        size: blocked.map(|rect| rect.size()),
        interactable: blocked.is_some(),
        last_became_visible_at: None,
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
