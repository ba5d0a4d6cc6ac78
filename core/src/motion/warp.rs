//! A scale, a rotation and a translation on the screen.

use emath::{Pos2, Rect, Rot2, TSTransform};

use crate::Item;

/// Turns a point about the origin, and then transforms it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Warp {
    pub transform: TSTransform,
    pub rotation: Rot2,
}

impl Warp {
    pub const IDENTITY: Self = Self { transform: TSTransform::IDENTITY, rotation: Rot2::IDENTITY };

    #[inline]
    pub fn translation(to: Pos2) -> Self {
        Self { transform: TSTransform::from_translation(to.to_vec2()), ..Self::IDENTITY }
    }

    pub fn about(pivot: Pos2, scale: f32, rotation: Rot2) -> Self {
        let translation = pivot.to_vec2() - rotation * pivot.to_vec2() * scale;
        Self { transform: TSTransform::new(translation, scale), rotation }
    }

    pub fn inverse(self) -> Self {
        let (TSTransform { scaling, translation }, rotation) =
            (self.transform.inverse(), self.rotation.inverse());
        Self { transform: TSTransform::new(rotation * translation, scaling), rotation }
    }

    /// Whether it can be undone, and leaves this rectangle finite.
    pub fn is_usable_for(self, rect: Rect) -> bool {
        self.transform.scaling > 1e-6 && self.around(rect).is_finite()
    }

    /// The upright box around what a rectangle becomes.
    #[inline]
    pub fn around(self, rect: Rect) -> Rect {
        self.transform * if self.rotation == Rot2::IDENTITY { rect } else { rect.rotate_bb(self.rotation) }
    }
}

impl std::ops::Mul for Warp {
    type Output = Self;

    #[inline]
    fn mul(self, inner: Self) -> Self {
        let turned = TSTransform::new(self.rotation * inner.transform.translation, inner.transform.scaling);
        Self { transform: self.transform * turned, rotation: self.rotation * inner.rotation }
    }
}

impl Item {
    pub(crate) fn warp(&self) -> Warp {
        Warp { transform: self.transform, rotation: self.rotation }
    }

    /// The same picture, warped further. Its clip stays.
    pub(crate) fn warped(self, by: Warp) -> Self {
        let Warp { transform, rotation } = by * self.warp();
        Self { transform, rotation, ..self }
    }

    /// The upright box on the screen around a rectangle in the node's coordinates.
    pub fn on_screen(&self, rect: Rect) -> Rect {
        self.warp().around(rect)
    }
}
