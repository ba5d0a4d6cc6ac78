//! A skin of paper, wood, leather and brass. All its art is painted by this code when it is first chosen.

mod easel;
mod pieces;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui_reticle::prelude::*;
use egui_reticle::{Font, Fonts, Motion, Motions, Side, Skin, Timing};

use self::easel::{Atlas, Texel, sketch};
use self::pieces::{FRAME_BORDER, PLATE_BORDER, RUBY};

/// The skin's theme, and the map that lies behind the title screen.
#[derive(Clone)]
pub struct Parchment {
    /// Its colours, sizes and brushes.
    pub theme: Theme,
    pub(super) map: Image,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const SERIF: &str = "Serif";

const INK: Color32 = rgb(0x33_1d_0c);
const CREAM: Color32 = rgb(0xff_f2_d2);
const CRIMSON: Color32 = rgb(0x86_1c_20);
const GOLD: Color32 = rgb(0xf3_cd_74);

/// One value on wood, and another on the leather of the selection.
fn on_wood_and_leather<T: Clone>(wood: T, leather: T) -> PerLook<T> {
    PerLook { selected: leather.clone(), pressed: leather, ..PerLook::all(wood) }
}

fn dimmed_when_disabled(brush: impl Into<Brush>) -> PerLook<Brush> {
    let brush = brush.into();
    PerLook { disabled: brush.clone().tint(Color32::from_white_alpha(110)), ..PerLook::all(brush) }
}

fn sliced(image: Image, border: impl Into<Padding>) -> Brush {
    image.fit(ImageFit::NineSlice(border.into())).into()
}

impl Parchment {
    /// egui takes a font in at the start of a pass, so this cannot wait until the skin is chosen.
    pub(super) fn add_font(ctx: &egui::Context) {
        let family = InsertFontFamily {
            family: egui::FontFamily::Name(SERIF.into()),
            priority: FontPriority::Highest,
        };
        ctx.add_font(FontInsert::new(
            SERIF,
            egui::FontData::from_static(dejavu::serif_condensed::regular()),
            vec![family],
        ));
    }

    /// Paints the art and hands it to egui.
    pub(super) fn paint(ctx: &egui::Context) -> Self {
        let large = |side: f32, painter: fn(&mut Texel)| {
            texture(&ctx.load_texture(
                "parchment",
                sketch(Vec2::splat(side), 1.0, painter),
                Default::default(),
            ))
        };
        let (mut skin, mut atlas) = (Skin::default(), Atlas::new(ctx));
        let paper = Brush::picture(large(320.0, pieces::paper).fit(ImageFit::Tile));
        surfaces(&mut skin, &mut atlas, paper, large(128.0, pieces::scorch));
        faces(&mut skin, &mut atlas);
        gauges(&mut skin, &mut atlas);
        marks(&mut skin, &mut atlas);
        // The colours are those of the art, for the text on it and for widgets that paint their own.
        let theme = Theme {
            screen: rgb(0xe8_d2_a2),
            panel: rgb(0xde_c5_93),
            popup: rgb(0xe8_d2_a2),
            backdrop: rgb(0x1c_0d_04).gamma_multiply(0.7),
            border: rgb(0x8a_62_34),
            face: PerLook { disabled: rgb(0xe0_c6_94), ..on_wood_and_leather(rgb(0xd6_b0_74), CRIMSON) },
            ink: PerLook { disabled: rgb(0x7d_63_42), ..on_wood_and_leather(INK, CREAM) },
            mark: on_wood_and_leather(CRIMSON, GOLD),
            track: on_wood_and_leather(rgb(0x6a_48_26), rgb(0xc0_8a_58)),
            text: INK,
            weak_text: rgb(0x5e_40_22),
            accent: CRIMSON,
            error: rgb(0x86_0c_0c),
            ring: rgb(0x8a_5a_10),
            inset: 20.0,
            radius: 4.0,
            fonts: Fonts {
                body: Font::new().family(SERIF),
                heading: Font::new()
                    .bold()
                    .letter_spacing(0.02)
                    .shadow([0.0, 1.5], CREAM.gamma_multiply(0.8)),
                ..Fonts::default()
            },
            motions: Motions {
                pages: Motion::slide(Side::End).distance(60.0).and(Motion::fade()).timing(0.22),
                dialogs: Some(Motion::zoom(0.92).and(Motion::fade()).timing(Timing::spring(0.25, 0.2))),
                ..Motions::default()
            },
            skin,
            ..Theme::console()
        };
        Self { theme, map: large(560.0, pieces::map) }
    }
}

fn surfaces(skin: &mut Skin, atlas: &mut Atlas, paper: Brush, scorch: Image) {
    let frame =
        Brush::picture(atlas.add([192.0; 2], pieces::frame).fit(ImageFit::NineTile(FRAME_BORDER.into())));
    let browned = |reach: f32| sliced(scorch.clone().scale(reach / 63.0), reach);
    let shadow = Brush::shadow(22.0, Color32::from_black_alpha(150)).offset([0.0, 6.0]);
    let ruling = sliced(atlas.add([48.0; 2], pieces::ruling), 20.0);
    skin.set(Part::Screen, Brush::layers([paper.clone(), browned(150.0), frame.clone()]));
    skin.set(
        Part::Popup,
        Brush::layers([shadow.clone().outset(8.0), paper.clone(), browned(30.0), frame.outset(8.0)]),
    );
    skin.set(Part::Panel, ruling);
    let edge = |width, color, inset: f32| Brush::border(width, color).radius(0.0).outset(-inset);
    let note =
        Brush::layers([shadow.clone(), paper, browned(14.0), edge(2.0, INK, 0.0), edge(1.0, CRIMSON, 4.0)]);
    skin.set(Part::Tooltip, note.clone());
    skin.set(Part::Toast, note);
    let rim = [Brush::border(6.0, INK), Brush::border(4.0, rgb(0xc8_96_3a)).outset(-1.0)];
    let [boards, hub] = [Brush::vertical(rgb(0x63_3a_1c), rgb(0x38_1e_0d)), rgb(0xe8_d2_a2).into()];
    skin.set(Part::Wheel, Brush::layers([shadow, boards].into_iter().chain(rim.clone())).outset(8.0));
    skin.set(Part::Hub, Brush::layers([hub].into_iter().chain(rim)).outset(-6.0));
    let [wood, leather] =
        [false, true].map(|is_leather| atlas.add([104.0; 2], |texel| pieces::medallion(texel, is_leather)));
    let disabled = Brush::picture(wood.clone()).tint(Color32::from_gray(235));
    skin.set_looks(Part::Segment, PerLook { disabled, ..on_wood_and_leather(wood.into(), leather.into()) });
}

fn faces(skin: &mut Skin, atlas: &mut Atlas) {
    let mut plate = |painter| {
        Brush::picture(atlas.add([220.0, 52.0], painter).fit(ImageFit::NineTile(PLATE_BORDER.into())))
    };
    let [plank, leather] = [pieces::plank, pieces::leather].map(|painter: fn(&mut Texel)| plate(painter));
    let shadow = Brush::shadow(4.0, rgb(0x3a_1c_04).gamma_multiply(0.45)).offset([0.0, 2.0]).radius(8.0);
    let resting =
        |plate: &Brush, light| Brush::layers([shadow.clone(), plate.clone().tint(Color32::from_gray(light))]);
    let faces = PerLook {
        normal: resting(&plank, 243),
        highlighted: Brush::layers([
            resting(&plank, 255),
            Brush::color(CREAM.gamma_multiply(0.25)).outset(-3.0),
        ]),
        selected: resting(&leather, 255),
        pressed: resting(&leather, 190),
        disabled: plank.clone().tint(Color32::from_white_alpha(90)),
    };
    let bare = PerLook { normal: Brush::default(), disabled: Brush::default(), ..faces.clone() };
    skin.set_looks(Part::Row, PerLook { highlighted: Brush::default(), ..bare.clone() });
    skin.set_looks(Part::Tab, PerLook { highlighted: INK.gamma_multiply(0.1).into(), ..bare });
    skin.set_looks(Part::Face, faces);

    let ivory = sliced(atlas.add([24.0; 2], pieces::ivory), 9.0);
    let hollow =
        Brush::layers([Color32::from_black_alpha(90).into(), Brush::border(1.0, GOLD.gamma_multiply(0.6))]);
    skin.set_looks(Part::KeyCap, on_wood_and_leather(ivory.clone(), hollow.clone()));
    skin.set(Part::Key, ivory.clone());
    skin.set_look(Part::Key, Look::Highlighted, ivory.tint(rgb(0xff_e6_b4)));
    [Look::Selected, Look::Pressed]
        .into_iter()
        .for_each(|look| skin.set_look(Part::Key, look, leather.clone()));

    let slip = Brush::layers([CREAM.gamma_multiply(0.7).into(), Brush::border(1.0, INK.gamma_multiply(0.6))]);
    let field = |edge: Brush| {
        let well = |well: &Brush| Brush::layers([well.clone(), edge.clone()]).outset((7.0, -4.0));
        on_wood_and_leather(well(&slip), well(&hollow))
    };
    skin.set_looks(Part::Field, field(Brush::default()));
    skin.set_looks(Part::FieldEditing, field(Brush::border(2.0, GOLD)));
    skin.set_looks(Part::FieldError, field(Brush::border(2.0, rgb(0xff_5a_3c))));

    let mut clasps =
        |color| sliced(atlas.add([48.0; 2], |texel| pieces::clasps(texel, color)), 22.0).outset(3.5);
    skin.set(Part::Ring, clasps(0xf6_c9_4c));
    // Seats on one control each get a strip of the ring, so it needs more than corners.
    let band = Brush::border(3.0, Color32::WHITE).outset(2.0);
    skin.set(Part::SeatRing, Brush::layers([band, clasps(0xff_ff_ff)]));
}

/// Sliders, switches and bars.
fn gauges(skin: &mut Skin, atlas: &mut Atlas) {
    let mut channel = |height: f32, painter: fn(&mut Texel)| {
        sliced(atlas.add([40.0, height], painter), (height / 2.0, height / 2.0 - 0.5))
    };
    let [groove, enamel] = [pieces::groove, pieces::enamel].map(|painter| channel(12.0, painter));
    let [well, glaze] = [pieces::groove, pieces::enamel].map(|painter| channel(22.0, painter));
    let thumb = sliced(atlas.add([8.0, 24.0], pieces::rod), 3.5).outset(1.5);
    let brushes = [
        (Part::Track, groove.clone().outset(3.0)),
        (Part::Fill, enamel.clone().outset(3.0)),
        (Part::ProgressTrack, groove.outset(1.0)),
        (Part::ProgressFill, enamel.outset(1.0)),
        (Part::HoldTrack, Brush::color(INK.gamma_multiply(0.75)).offset([0.0, -2.0])),
        (Part::HoldFill, Brush::vertical(rgb(0x9c_f0_b8), rgb(0x2c_a0_60)).offset([0.0, -2.0])),
        (Part::Handle, Brush::picture(atlas.add([28.0; 2], pieces::jewel)).outset(5.0)),
        (Part::Switch, well.clone()),
        (Part::SwitchOn, Brush::layers([well, glaze])),
        (Part::Knob, Brush::picture(atlas.add([24.0; 2], pieces::brass_stud)).outset(4.0)),
        (Part::ScrollTrack, Brush::color(INK.gamma_multiply(0.35)).outset(-1.5)),
        (Part::ScrollThumb, thumb),
    ];
    brushes.into_iter().for_each(|(part, brush)| skin.set_looks(part, dimmed_when_disabled(brush)));
}

fn marks(skin: &mut Skin, atlas: &mut Atlas) {
    let coin = atlas.add([28.0; 2], |texel| pieces::socket(texel, 14.0));
    let jewel = Brush::picture(atlas.add([16.0; 2], pieces::jewel));
    let rule =
        Brush::color(CRIMSON).radius(0.0).place(Align2::CENTER_BOTTOM, [56.0, 2.0]).offset([0.0, -5.0]);
    let corner_jewel = jewel.clone().place(Align2::CENTER_TOP, [16.0; 2]).offset([0.0, -5.0]);
    let brushes = [
        (Part::CheckBox, atlas.add([22.0; 2], |texel| pieces::socket(texel, 3.0)).into()),
        (Part::CheckMark, Brush::picture(atlas.add([26.0; 2], pieces::tick)).outset(2.0)),
        (Part::Radio, coin.clone().into()),
        (
            Part::RadioMark,
            Brush::picture(atlas.add([14.0; 2], |texel| pieces::stud(texel, RUBY))).outset(-4.0),
        ),
        (Part::PadButton, coin.into()),
        (Part::Badge, sliced(atlas.add([24.0; 2], |texel| pieces::stud(texel, 0xff_ff_ff)), 11.5)),
        (
            Part::TabOn,
            Brush::layers([rule, jewel.place(Align2::CENTER_BOTTOM, [14.0; 2]).offset([0.0, 1.0])]),
        ),
        (Part::ChipOn, Brush::layers([Brush::border(3.0, CRIMSON).radius(5.0).outset(-1.0), corner_jewel])),
    ];
    brushes.into_iter().for_each(|(part, brush)| skin.set_looks(part, dimmed_when_disabled(brush)));
    for way in Direction::ALL {
        let arrow = Brush::picture(atlas.add([24.0; 2], |texel| pieces::arrow(texel, way))).outset(2.0);
        let [dark, bright] = [rgb(0xa8_26_28), GOLD].map(|color| arrow.clone().tint(color));
        let disabled = dimmed_when_disabled(dark.clone()).disabled;
        skin.set_looks(Part::arrow(way), PerLook { disabled, ..on_wood_and_leather(dark, bright) });
    }
}
