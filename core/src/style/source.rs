//! Pictures that the host loads once they are in view.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use emath::{Rect, Vec2};

use super::TextureId;

/// Where the host gets a picture from. Two with the same URI and filter are the same picture.
#[derive(Clone)]
pub struct PictureSource {
    /// What the host's loaders know it by.
    pub uri: Arc<str>,
    /// The file's content, if the loaders are not to fetch it.
    pub bytes: Option<PictureBytes>,
    /// Whether its texels stay sharp squares when it is enlarged.
    pub is_pixelated: bool,
}

/// A picture's file, in memory.
#[derive(Clone)]
pub enum PictureBytes {
    /// Part of the program.
    Static(&'static [u8]),
    /// Read or made while it runs.
    Shared(Arc<[u8]>),
}

/// How far the host has got with a [`PictureSource`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PictureState {
    /// It is on its way.
    #[default]
    Loading,
    /// It is in this texture, and has this size in texels.
    Ready(TextureId, Vec2),
    /// It cannot be loaded.
    Failed,
}

/// The source of an [`Image`](super::Image), and what is to be done to it when it has arrived.
#[derive(Clone, Debug, PartialEq)]
pub struct Deferred {
    /// Where it comes from.
    pub source: PictureSource,
    /// In texels.
    pub(super) region: Option<Rect>,
    pub(super) scale: f32,
}

impl PictureState {
    pub(crate) fn size(self) -> Option<Vec2> {
        if let Self::Ready(_, size) = self { Some(size) } else { None }
    }
}

impl PartialEq for PictureSource {
    fn eq(&self, other: &Self) -> bool {
        (&self.uri, self.is_pixelated) == (&other.uri, other.is_pixelated)
    }
}

impl Eq for PictureSource {}

impl Hash for PictureSource {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.uri.hash(state);
    }
}

impl std::fmt::Debug for PictureSource {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.uri.fmt(f)
    }
}
