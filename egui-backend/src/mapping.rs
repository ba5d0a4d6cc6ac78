//! Where a screen goes in its `Ui`, and how its points relate to egui's.

use egui::emath::{GuiRounding, TSTransform};
use egui::{LayerId, Rect, Ui, UiKind, UiStack, Vec2};
use egui_reticle_core::{SizeHint, Viewport};

/// Tags the `Ui` of an island.
pub(crate) const ISLAND: &str = "egui_reticle island";

/// How large a screen's points are.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "CanvasScaler")]
pub enum Scaling {
    /// So many of egui's points each. The default is 1.
    Fixed(f32),
    /// As large as leaves the screen at least this size, as games do. Another aspect ratio gives extra room
    /// along one axis.
    Reference(Vec2),
}

/// How much of its `Ui` a screen takes.
///
/// It grows only as far as can be seen, which in an egui `ScrollArea` or `Scene` is any height. Past that it scrolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sizing {
    /// All that is available, and more height if the content needs it.
    #[default]
    Fill,
    /// The available width and the content's preferred height, so that egui widgets can follow it.
    Content,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Mapping {
    /// The room that the screen takes in its `Ui`.
    pub place: Rect,
    /// The screen, in its layer's points: its place, moved to a whole pixel. Taking this as its room would make an
    /// egui window grow by the difference in every frame.
    pub rect: Rect,
    pub scale: f32,
    /// The whole window, in the same points.
    pub window: Rect,
    pub pixels_per_point: f32,
    /// From the window's points to the layer's, for a layer that is panned or zoomed.
    pub from_global: TSTransform,
    grows_upwards: bool,
    tallest: f32,
}

impl Mapping {
    pub fn new(ui: &Ui, scaling: Scaling, sizing: Sizing) -> Self {
        let from_global = ui.layer_transform_from_global(ui.layer_id()).unwrap_or_default();
        let (window, pixels_per_point) = (from_global * ui.content_rect(), ui.pixels_per_point());
        let available = ui.available_rect_before_wrap();
        // A scroll area may offer endless room.
        let size = Vec2::from([0, 1].map(|i| {
            if available.size()[i].is_finite() { available.size()[i].max(0.0) } else { window.size()[i] }
        }));
        let scale = match scaling {
            Scaling::Fixed(scale) => scale,
            // In steps, so that dragging the window's edge does not fill the font atlas with sizes.
            Scaling::Reference(reference) => {
                // In an egui area, the height on offer is what the content took last time.
                let room = if sizing == Sizing::Content { Vec2::new(size.x, window.height()) } else { size };
                ((room / reference).min_elem() * 64.0).floor() / 64.0
            }
        };
        let scale = if scale.is_finite() { scale.clamp(0.125, 16.0) } else { 1.0 };
        let place = Rect::from_min_size(available.min, size);
        let grows_upwards = ui.layout().main_dir() == egui::Direction::BottomUp;
        let is_panned = from_global != TSTransform::IDENTITY;
        let tallest = visible_height(ui, place, grows_upwards).filter(|_| !is_panned);
        let tallest = tallest.map_or(f32::INFINITY, |tallest| tallest.max(size.y));
        let rect = snapped(place, size, pixels_per_point);
        Self { place, rect, scale, window, pixels_per_point, from_global, grows_upwards, tallest }
    }

    /// The same, as tall as `sizing` asks given what the content does.
    pub fn fitted(self, sizing: Sizing, content: SizeHint) -> Self {
        let wanted = match sizing {
            Sizing::Fill => self.rect.height().max(content.min * self.scale),
            Sizing::Content => content.preferred * self.scale,
        };
        self.with_height(wanted.min(self.tallest))
    }

    pub fn with_height(mut self, height: f32) -> Self {
        if self.grows_upwards {
            self.place.min.y = self.place.bottom() - height;
        }
        self.place.set_height(height);
        self.rect = snapped(self.place, Vec2::new(self.rect.width(), height), self.pixels_per_point);
        self
    }

    /// From the screen's points to its layer's.
    pub fn to_layer(self) -> TSTransform {
        TSTransform::new(self.rect.min.to_vec2(), self.scale)
    }

    /// From the window's points, which input comes in, to the screen's.
    pub fn to_screen(self) -> TSTransform {
        self.to_layer().inverse() * self.from_global
    }

    pub fn viewport(&self) -> Viewport {
        let window = self.to_layer().inverse() * self.window;
        Viewport {
            size: self.rect.size() / self.scale,
            window,
            pixels_per_point: self.pixels_per_point * self.scale,
        }
    }
}

fn snapped(place: Rect, size: Vec2, pixels_per_point: f32) -> Rect {
    Rect::from_min_size(place.min.round_to_pixels(pixels_per_point), size)
}

/// How tall a screen at `rect` can get and still be seen. `None` if egui can bring any part of it into view.
fn visible_height(ui: &Ui, rect: Rect, grows_upwards: bool) -> Option<f32> {
    let is_scrolled = |it: &UiStack| it.kind() == Some(UiKind::ScrollArea) || it.tags().contains(ISLAND);
    let is_container =
        |it: &&UiStack| it.is_panel_ui() || it.is_area_ui() || it.is_root_ui() || is_scrolled(it);
    let container = ui.stack().iter().find(is_container).filter(|container| !is_scrolled(container))?;
    match container.kind() {
        // These grow with their content, until they fill the window.
        kind if container.is_area_ui() || matches!(kind, Some(UiKind::TopPanel | UiKind::BottomPanel)) => {
            let above = (rect.top() - container.max_rect.top()).max(0.0);
            Some(ui.content_rect().height() - above - ui.spacing().window_margin.sum().y)
        }
        // A `Scene` has a layer of its own, but no kind.
        _ if ui.layer_id() != LayerId::background() => None,
        _ if grows_upwards => Some(rect.bottom() - container.max_rect.top()),
        _ => Some(container.max_rect.bottom() - rect.top()),
    }
}
