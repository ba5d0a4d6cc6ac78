//! How nodes look: themes, the five looks of a control, transitions and shapes.

mod image;
mod look;
mod shape;
mod theme;
mod transition;
mod tween;

pub use self::image::{Image, ImageFit, TextureId};
pub(crate) use self::look::Fade;
pub use self::look::{Blend, Look, PerLook};
pub(crate) use self::shape::masked;
pub use self::shape::{Background, Hosted, Shape, TextEditSpec};
pub use self::theme::Theme;
pub use self::transition::{Animation, Tint, Transition};
pub use self::tween::Tween;
pub(crate) use self::tween::{fraction, progress};
