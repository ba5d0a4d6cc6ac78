//! Draws images, and notes those that the host has to load.

use ecolor::Color32;
use emath::{Rect, Vec2};

use super::PaintCx;
use crate::style::Mix;
use crate::{Image, LayoutCx, Look, Part, PictureState, Shape};

/// Images.
impl PaintCx<'_> {
    /// Draws an image in a box, multiplied by `tint`. One that the host loads is a [`Part::Placeholder`] until it
    /// is there, and [`Part::Broken`] if it cannot be had.
    pub fn image(&mut self, rect: Rect, image: &Image, tint: Color32) {
        self.upright(rect, |cx| cx.picture(rect, image, tint, true));
    }

    /// See [`LayoutCx::image_size`].
    pub fn image_size(&self, image: &Image) -> Vec2 {
        self.world.image_size(self.node, image)
    }

    /// With `is_content`, the node's layout may depend on the image's size.
    pub(super) fn picture(&mut self, rect: Rect, image: &Image, tint: Color32, is_content: bool) {
        let Some(deferred) = &image.source else {
            return image.quads(rect, |rect, uv| {
                if uv.is_finite() {
                    self.push(tint, Shape::Image { rect, uv, texture: image.texture, tint });
                }
            });
        };
        let stand_in = match self.world.pictures.loads.want(&deferred.source, is_content) {
            PictureState::Ready(texture, texels) => {
                return self.picture(rect, &image.loaded(deferred, texture, texels), tint, false);
            }
            PictureState::Loading => Part::Placeholder,
            PictureState::Failed => Part::Broken,
        };
        let stand_in = stand_in.faded(f32::from(tint.a()) / 255.0);
        // The brush of a stand-in may be the very one whose picture is missing.
        if is_content {
            self.paint_part(stand_in, rect)
        } else {
            self.flat(stand_in, rect, Mix::Still(Look::Normal))
        }
    }

    /// Returns whether none of these is still on its way. Asking for the images of every look at once has them there
    /// when the look changes.
    pub(super) fn are_loaded<'i>(&self, images: impl Iterator<Item = &'i Image>) -> bool {
        let deferred = images.filter_map(|image| image.source.as_ref());
        let states = deferred.map(|it| self.world.pictures.loads.want(&it.source, false));
        states.filter(|state| *state == PictureState::Loading).count() == 0
    }
}

/// Images.
impl LayoutCx<'_> {
    /// An image's natural size. One that the host loads is a square as high as a control until this node has drawn
    /// it, and the node is then laid out again.
    pub fn image_size(&self, image: &Image) -> Vec2 {
        self.world.image_size(self.node, image)
    }
}
