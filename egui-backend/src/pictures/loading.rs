//! Has egui's loaders load the pictures in view, and forget those that left it longest ago.
//!
//! The loaders are asked in every frame, as egui's own images ask them. So `Context::forget_image` reloads a picture,
//! and one that is on its way needs no frames: its loader asks for one when it is done.

use std::collections::HashMap;
use std::sync::Arc;

use egui::load::{Bytes, BytesLoader, ImagePoll, LoadError, SizeHint, TexturePoll};
use egui::{Context, TextureOptions};
use egui_reticle_core::host::Host;
use egui_reticle_core::{PictureBytes, PictureSource, PictureState};

use super::core_texture;

/// How many pictures stay loaded after they have left the view, for all the screens of one egui context.
pub const SPARE_PICTURES: usize = 256;

/// How large the textures of those pictures may be together.
pub const SPARE_PICTURE_BYTES: usize = 64 << 20;

/// A picture's size can bring other pictures into view. What is left after so many rounds waits for the next frame.
const ROUNDS: usize = 8;

/// One screen's hold on the pictures that it shows.
#[derive(Default)]
pub(crate) struct PicturesInView(Vec<Arc<()>>);

impl PicturesInView {
    /// Leaves the composed scene with each picture as it is now.
    pub fn load(&mut self, tree: &mut Host, ctx: &Context, pixels_per_point: f32) {
        let (mut shelf, held_before) = (None, self.0.len());
        let find_shelf = || ctx.plugin_or_default::<Shelf>();
        for round in 1..=ROUNDS {
            self.0.clear();
            let has_news = tree.load_pictures(|source| {
                let mut shelf = shelf.get_or_insert_with(find_shelf).lock();
                let entry = shelf.entry(source);
                self.0.push(entry.holders.clone());
                entry.load(ctx, source, SizeHint::Scale(pixels_per_point.into()))
            });
            if !has_news || round == ROUNDS {
                break;
            }
            tree.settle();
            tree.compose();
        }
        if held_before + self.0.len() > 0 {
            shelf.unwrap_or_else(find_shelf).lock().trim(ctx);
        }
    }
}

/// Every picture that a screen has had loaded, by URI.
#[derive(Default)]
struct Shelf {
    entries: HashMap<Arc<str>, Entry>,
    uses: u64,
}

#[derive(Default)]
struct Entry {
    holders: Arc<()>,
    last_use: u64,
    state: PictureState,
    texture_bytes: usize,
    /// Its file came with its source, so it can be handed to egui again.
    brought_bytes: bool,
}

impl egui::Plugin for Shelf {
    fn debug_name(&self) -> &'static str {
        "egui_reticle pictures"
    }
}

impl Shelf {
    fn entry(&mut self, source: &PictureSource) -> &mut Entry {
        self.uses += 1;
        let entry = self.entries.entry(source.uri.clone()).or_default();
        entry.last_use = self.uses;
        entry
    }

    fn trim(&mut self, ctx: &Context) {
        let spare = || self.entries.iter().filter(|(_, entry)| Arc::strong_count(&entry.holders) == 1);
        let mut bytes: usize = spare().map(|(_, entry)| entry.texture_bytes).sum();
        if spare().count() <= SPARE_PICTURES && bytes <= SPARE_PICTURE_BYTES {
            return;
        }
        let mut newest_first = Vec::from_iter(spare().map(|(uri, entry)| (entry.last_use, uri.clone())));
        newest_first.sort_unstable_by(|a, b| b.cmp(a));
        while (newest_first.len() > SPARE_PICTURES || bytes > SPARE_PICTURE_BYTES)
            && let Some((_, uri)) = newest_first.pop()
            && let Some(entry) = self.entries.remove(&uri)
        {
            bytes -= entry.texture_bytes;
            entry.forget(ctx, &uri);
        }
    }
}

impl Entry {
    fn load(&mut self, ctx: &Context, source: &PictureSource, hint: SizeHint) -> PictureState {
        let state = match self.poll(ctx, source, hint) {
            Ok(TexturePoll::Pending { .. }) => PictureState::Loading,
            Ok(TexturePoll::Ready { texture }) => {
                let state = PictureState::Ready(core_texture(texture.id), texture.size);
                if state != self.state {
                    let textures = ctx.tex_manager();
                    self.texture_bytes = textures.read().meta(texture.id).map_or(0, |meta| meta.bytes_used());
                }
                state
            }
            Err(error) => {
                if self.state != PictureState::Failed {
                    log::warn!("cannot load the picture {}: {error}", source.uri);
                }
                PictureState::Failed
            }
        };
        // A loader's thread wakes only the first window.
        if state == PictureState::Loading && ctx.viewport_id() != egui::ViewportId::ROOT {
            ctx.request_repaint_after_secs(0.1);
        }
        self.state = state;
        state
    }

    fn poll(
        &mut self,
        ctx: &Context,
        source: &PictureSource,
        hint: SizeHint,
    ) -> Result<TexturePoll, LoadError> {
        if let Some(bytes) = &source.bytes {
            self.brought_bytes = true;
            let bytes = match bytes {
                PictureBytes::Static(bytes) => Bytes::Static(bytes),
                PictureBytes::Shared(bytes) => Bytes::Shared(bytes.clone()),
            };
            ctx.include_bytes(source.uri.to_string(), bytes);
        }
        // egui and its renderers panic on a texture that is too large.
        if !matches!(self.state, PictureState::Ready(..)) {
            let most = ctx.input(|input| input.max_texture_side);
            match ctx.try_load_image(&source.uri, hint) {
                Ok(ImagePoll::Pending { size }) => return Ok(TexturePoll::Pending { size }),
                Ok(ImagePoll::Ready { image }) if image.width().max(image.height()) > most => {
                    self.texture_bytes = size_of_val(image.pixels());
                    return Err(LoadError::Loading(format!("it is over {most} texels wide or high")));
                }
                _ => {}
            }
        }
        let options = if source.is_pixelated { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
        ctx.try_load_texture(&source.uri, options, hint)
    }

    /// Like `Context::forget_image`, but a file that the app gave to `include_bytes` stays: nothing could load it again.
    fn forget(self, ctx: &Context, uri: &str) {
        let loaders = ctx.loaders();
        let is_kept = |id: &str| !self.brought_bytes && id == loaders.include.id();
        loaders
            .bytes
            .lock()
            .iter()
            .filter(|loader| !is_kept(loader.id()))
            .for_each(|loader| loader.forget(uri));
        loaders.image.lock().iter().for_each(|loader| loader.forget(uri));
        loaders.texture.lock().iter().for_each(|loader| loader.forget(uri));
    }
}
