use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use egui::load::{ImageLoadResult, ImageLoader, ImagePoll, LoadError, SizedTexture};
use egui::{ColorImage, ImageSource};
use egui_reticle::prelude::*;
use egui_reticle::{SPARE_PICTURE_BYTES, SPARE_PICTURES, Shape, TextureId};
use egui_reticle_tests::stage::{Frame, Stage};

use super::{art, arts, png};

/// A loader of `test://WIDTHxHEIGHT/name`, which can be made to wait. It keeps what it loaded until told to forget.
#[derive(Default)]
struct Loader {
    waiting: Mutex<HashSet<String>>,
    kept: Mutex<HashMap<String, Arc<ColorImage>>>,
}

impl ImageLoader for Loader {
    fn id(&self) -> &str {
        "test"
    }

    fn load(&self, _: &egui::Context, uri: &str, _: egui::SizeHint) -> ImageLoadResult {
        let name = uri.strip_prefix("test://").ok_or(LoadError::NotSupported)?;
        if self.waiting.lock().unwrap().contains(uri) {
            return Ok(ImagePoll::Pending { size: None });
        }
        let sides = name.split('/').next().and_then(|size| size.split_once('x'));
        let (width, height) = sides.ok_or(LoadError::Loading("no such picture".into()))?;
        let make =
            || ColorImage::filled([width, height].map(|side| side.parse().unwrap()), Color32::RED).into();
        Ok(ImagePoll::Ready {
            image: self.kept.lock().unwrap().entry(uri.into()).or_insert_with(make).clone(),
        })
    }

    fn forget(&self, uri: &str) {
        self.kept.lock().unwrap().remove(uri);
    }

    fn forget_all(&self) {
        self.kept.lock().unwrap().clear();
    }

    fn byte_size(&self) -> usize {
        self.kept.lock().unwrap().values().map(|image| size_of_val(image.pixels())).sum()
    }
}

struct App {
    stage: Stage,
    loader: Arc<Loader>,
    screen: Screen,
}

const PLACEHOLDER: (u64, Color32) = (1, Color32::WHITE);
const BROKEN: (u64, Color32) = (2, Color32::WHITE);

impl App {
    fn new<W: Widget>(content: Element<W>, waiting: &[&str]) -> Self {
        let (stage, loader) = (Stage::new([400.0, 300.0]), Arc::<Loader>::default());
        loader.waiting.lock().unwrap().extend(waiting.iter().map(|uri| uri.to_string()));
        stage.ctx.add_image_loader(loader.clone());
        let screen = Screen::new(content.restyle(|theme| {
            theme.skin.set(Part::Placeholder, art(PLACEHOLDER.0));
            theme.skin.set(Part::Broken, art(BROKEN.0));
        }));
        Self { stage, loader, screen }
    }

    /// Also checks that it draws no texture that has been freed.
    fn frame(&mut self) -> Frame {
        let frame = self.stage.frame(|ui| _ = self.screen.show(ui));
        let textures = self.stage.ctx.tex_manager();
        let is_there = |id| matches!(id, egui::TextureId::User(_)) || textures.read().meta(id).is_some();
        assert!(frame.meshes().all(|(_, mesh)| is_there(mesh.texture_id)));
        frame
    }

    #[track_caller]
    fn rest(&mut self) {
        assert!((0..40).any(|_| !self.frame().wants_another()), "it keeps asking for frames");
    }

    fn shapes(&self, name: &str) -> &[Shape] {
        self.screen.find(name).unwrap().shapes()
    }

    fn shows_picture(&self, name: &str) -> bool {
        matches!(self.shapes(name), [Shape::Image { texture: TextureId::Managed(_), .. }, ..])
    }

    fn size_of(&self, name: &str) -> Vec2 {
        self.screen.find(name).unwrap().rect().size()
    }
}

fn alone(picture: Image) -> Element<egui_reticle::widgets::Linear> {
    row(image(picture).named("Cover")).align(Align2::LEFT_TOP)
}

#[test]
fn a_placeholder_shows_until_the_picture_has_come_and_no_frames_are_asked_for_before_or_after() {
    let mut app = App::new(alone(picture("test://60x90")), &["test://60x90"]);
    app.rest();
    assert_eq!(arts(app.shapes("Cover")), [PLACEHOLDER]);

    app.loader.waiting.lock().unwrap().clear();
    app.frame();
    assert_eq!((app.shows_picture("Cover"), app.size_of("Cover")), (true, vec2(60.0, 90.0)));
    app.rest();
    let before = app.screen.stats();
    app.frame();
    assert_eq!(app.screen.stats(), before);
}

#[test]
fn a_picture_that_is_at_hand_is_right_in_the_first_frame_with_its_region_and_scale() {
    let region = Rect::from_min_size(pos2(20.0, 0.0), vec2(20.0, 40.0));
    let mut app = App::new(alone(picture("test://80x40").region(region).scale(2.0)), &[]);
    app.frame();

    let [Shape::Image { rect, uv, .. }] = app.shapes("Cover") else { panic!("{:?}", app.shapes("Cover")) };
    assert_eq!((rect.size(), *uv), (vec2(40.0, 80.0), Rect::from_x_y_ranges(0.25..=0.5, 0.0..=1.0)));
}

#[test]
fn a_picture_that_is_missing_unsupported_or_too_large_for_the_gpu_shows_as_broken() {
    for uri in ["test://gone", "unknown://a.png", "", "test://40000x1"] {
        let mut app = App::new(alone(picture(uri)), &[]);
        app.rest();
        assert_eq!(arts(app.shapes("Cover")), [BROKEN], "{uri}");
    }
}

#[test]
fn a_picture_loads_even_if_nothing_stands_in_for_it_and_a_broken_stand_in_is_flat() {
    let covers =
        row(["test://8x8", "test://gone"].map(|uri| image(picture(uri)).named(uri))).restyle(|theme| {
            theme.skin.set(Part::Placeholder, Brush::default());
            theme.skin.set(Part::Broken, picture("test://gone too"));
        });
    let mut app = App::new(stack(covers), &[]);
    app.rest();

    assert!(app.shows_picture("test://8x8"));
    assert!(app.shapes("test://gone").iter().any(|shape| matches!(shape, Shape::Line { .. })));
}

#[test]
fn forgetting_a_picture_in_egui_loads_it_again_and_nothing_moves_meanwhile() {
    let mut app = App::new(alone(picture("test://60x90")), &[]);
    app.rest();
    app.loader.waiting.lock().unwrap().insert("test://60x90".into());
    app.stage.ctx.forget_all_images();
    app.frame();
    assert_eq!((arts(app.shapes("Cover")), app.size_of("Cover")), (vec![PLACEHOLDER], vec2(60.0, 90.0)));

    app.loader.waiting.lock().unwrap().clear();
    app.frame();
    assert!(app.shows_picture("Cover"));
}

#[test]
fn a_part_is_flat_until_its_pictures_are_there_and_the_rest_of_the_skin_loads_with_it() {
    let page = column(button("Play")).restyle(|theme| {
        theme.skin.set(Part::Face, picture("test://8x8/face"));
        theme.skin.set(Part::Popup, picture("test://8x8/popup"));
    });
    let mut app = App::new(page, &["test://8x8/face"]);
    app.rest();
    assert!(matches!(app.shapes("Play"), [Shape::Fill { .. }, ..]));
    assert!(app.loader.kept.lock().unwrap().contains_key("test://8x8/popup"));

    app.loader.waiting.lock().unwrap().clear();
    app.frame();
    assert!(app.shows_picture("Play"));
}

#[test]
fn the_pictures_of_every_look_are_loaded_before_the_look_changes() {
    let swap = PerLook { pressed: Some(picture("test://8x8/swapped")), ..PerLook::default() };
    let own = PerLook { disabled: picture("test://8x8/own").into(), ..PerLook::<Brush>::default() };
    let mut app =
        App::new(column(button("Play").transition(Transition::Swap(swap.into())).background(own)), &[]);
    app.frame();
    assert_eq!(app.loader.kept.lock().unwrap().len(), 2);
}

#[test]
fn a_second_window_keeps_looking_while_a_picture_loads_and_rests_afterwards() {
    let mut app = App::new(alone(picture("test://8x8")), &["test://8x8"]);
    let second = egui_reticle_tests::stage::SecondWindow::new(&app.stage, false);
    let mut is_busy = || {
        let mut frame =
            || second.frame(&mut app.stage, |ui, is_second| _ = is_second.then(|| app.screen.show(ui)));
        (0..10).all(|_| frame().wants_another())
    };
    assert!(is_busy());
    app.loader.waiting.lock().unwrap().clear();
    assert!(!is_busy());
}

fn cover(size: &str, number: usize) -> View {
    image(picture(format!("test://{size}/{number}"))).size([100.0, 100.0]).named(number.to_string()).into()
}

#[test]
fn a_shelf_of_ten_thousand_covers_keeps_a_bounded_number_and_loads_them_again_on_the_way_back() {
    for is_virtual in [true, false] {
        let (position, count) = (ScrollPosition::new(), if is_virtual { 10_000 } else { 1_000 });
        let shelf = match is_virtual {
            true => virtual_grid(count, |number, _| cover("2x3", *number))
                .cell([100.0; 2])
                .position(&position)
                .into_view(),
            false => scroll(grid((0..count).map(|it| cover("2x3", it))).cell([100.0; 2]))
                .position(&position)
                .into_view(),
        };
        let (mut app, mut seen) = (App::new(stack(shelf), &[]), HashSet::new());
        app.frame();
        assert!(app.loader.kept.lock().unwrap().len() <= 16);
        for page in 1..=(position.extent().get().range[1] / 300.0) as u32 + 1 {
            position.scroll_to(Axis::Vertical, f64::from(page) * 300.0);
            app.frame();
            let kept = app.loader.kept.lock().unwrap();
            let textures = app.stage.ctx.tex_manager().read().num_allocated();
            assert!(kept.len().max(textures) <= SPARE_PICTURES + 17, "{} and {textures}", kept.len());
            seen.extend(
                kept.keys()
                    .filter(|_| page % 8 == 0 || count - seen.len() < 200)
                    .cloned()
                    .collect::<Vec<_>>(),
            );
        }
        assert_eq!(seen.len(), count);

        position.scroll_to(Axis::Vertical, 0.0);
        app.frame();
        assert!(app.shows_picture("0"));
    }
}

#[test]
fn large_covers_are_bounded_by_their_bytes_and_one_that_another_screen_shows_stays() {
    let shown = State::new(0);
    let mut app = App::new(stack(switch(&shown, |number| cover("1024x2048", *number))), &[]);
    let mut other = Screen::new(cover("1x1", 0));
    app.stage.frame(|ui| _ = other.show(ui));
    for number in 0..12 {
        shown.set(number);
        app.frame();
    }
    assert_eq!(app.loader.byte_size(), SPARE_PICTURE_BYTES + 1024 * 2048 * 4 + 4);
}

#[test]
fn eguis_own_loaders_serve_files_included_bytes_and_textures_also_after_they_were_dropped() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.png"), png([3, 4], [255; 4])).unwrap();
    let sources = [
        (ImageSource::from(format!("file://{}/a.png", folder.path().display())), vec2(3.0, 4.0)),
        (egui::include_image!("../../../../docs/images/rows.png"), vec2(864.0, 340.0)),
        (("bytes://made.png", png([5, 6], [255; 4])).into(), vec2(5.0, 6.0)),
        ("bytes://given.png".into(), vec2(7.0, 8.0)),
        (SizedTexture::new(egui::TextureId::default(), [9.0, 2.0]).into(), vec2(9.0, 2.0)),
    ];
    let shown = State::new(art(0));
    let mut app = App::new(row(image(&shown).named("Cover")).align(Align2::LEFT_TOP), &[]);
    app.stage.size = vec2(1000.0, 1000.0);
    egui_extras::install_image_loaders(&app.stage.ctx);
    app.stage.ctx.add_image_loader(app.loader.clone());
    app.stage.ctx.include_bytes("bytes://given.png", png([7, 8], [255; 4]));
    for _ in 0..2 {
        for (source, size) in sources.clone() {
            shown.set(picture(source));
            let has_come = |_| {
                std::thread::sleep(std::time::Duration::from_millis(5));
                app.frame();
                app.shows_picture("Cover")
            };
            assert!((0..4000).any(has_come));
            assert_eq!(app.size_of("Cover"), size);
        }
        for other in 0..=SPARE_PICTURES {
            shown.set(picture(format!("test://1x1/{other}")));
            app.frame();
        }
        assert!(app.stage.ctx.tex_manager().read().allocated().all(|(_, meta)| !meta.name.ends_with(".png")));
    }
}
