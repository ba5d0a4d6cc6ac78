//! How nodes look: themes and their skins, the five looks of a control, transitions and shapes.

mod brush;
#[cfg(feature = "serde")]
mod file;
mod image;
mod look;
mod part;
mod shape;
mod skin;
mod source;
mod theme;
mod transition;
mod tween;

pub use self::brush::Brush;
pub(crate) use self::brush::{Layer, Stuff};
#[cfg(feature = "serde")]
pub use self::file::{THEME_FILE_LIMIT, THEME_VERSION, ThemeError, ThemeFile};
pub use self::image::{Image, ImageFit, TextureId};
pub use self::look::{Blend, Look, PerLook};
pub(crate) use self::look::{Fade, Mix};
pub use self::part::{Part, PartPaint};
pub(crate) use self::shape::masked;
pub use self::shape::{Background, Hosted, Shape, TextEditSpec};
pub use self::skin::Skin;
pub use self::source::{Deferred, PictureBytes, PictureSource, PictureState};
pub use self::theme::Theme;
pub use self::transition::{Animation, Tint, Transition};
pub use self::tween::Tween;
pub(crate) use self::tween::{fraction, progress};
