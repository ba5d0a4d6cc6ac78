//! A picture.

use crate::prelude::*;

/// The widget of [`image`].
pub struct ImageBox {
    image: Option<Image>,
    tint: Color32,
}

/// A picture, at its natural size where there is room. Its [`ImageFit`](crate::ImageFit) says how it fills any
/// other, and children are laid over it.
///
/// ```
/// # use egui_reticle_core::{prelude::*, TextureId};
/// # let parchment = Image::new(TextureId::User(1), [48.0, 48.0]);
/// let note = image(parchment.fit(ImageFit::NineSlice(16.0.into()))).children(label("Keep out"));
/// ```
#[doc(alias = "RawImage")]
pub fn image(image: impl Into<Prop<Image>>) -> Element<ImageBox> {
    let empty = ImageBox { image: None, tint: Color32::WHITE };
    Element::new(empty).blocks_pointer(true).bind(image, |shown, image| shown.image = Some(image))
}

impl Element<ImageBox> {
    /// Multiplies the picture's colours.
    pub fn tint(self, tint: impl Into<Prop<Color32>>) -> Self {
        self.bind(tint, |shown, tint| shown.tint = tint)
    }
}

impl Widget for ImageBox {
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let natural = self.image.as_ref().map_or(0.0, |image| cx.image_size(image)[axis.index()]);
        SizeHint::new(0.0, natural).or_larger(cx.largest_child(axis))
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        if let Some(image) = cx.swapped_image().or(self.image.as_ref()) {
            cx.image(cx.rect(), image, self.tint);
        }
    }

    fn describe(&self) -> Description {
        Role::Image.into()
    }
}
