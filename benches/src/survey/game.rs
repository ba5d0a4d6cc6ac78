//! The cases for text, skins, motion and several players.

use egui_reticle::prelude::*;
use egui_reticle::{Controller, Input, TextureId};

use super::{Case, DOWN_UP, buttons, changing, list, playing, pressing, scene};

fn hint(gold: usize) -> Text {
    rich([span("Press "), Span::prompt(Nav::Submit), span(" to pay "), span(gold.to_string()).bold()])
}

pub(super) const CASES: &[Case] = &[
    ("rich-text", 100, |n| changing(n, [hint(5), hint(250)], |text| label(text))),
    ("right-to-left-text", 100, |n| changing(n, ["שלב 1 מתוך 456", "שלב 123 מתוך 456"], |text| label(text))),
    ("mirrored-move", 100, |n| pressing(stack(buttons(n)).mirrored(true), DOWN_UP)),
    ("text-scale", 100, |n| {
        let scale = State::new(1.0);
        scene(stack(buttons(n)).text_scale(&scale), move |_, frame| scale.set([1.0, 1.5][frame % 2]))
    }),
    ("language", 100, |n| {
        let (language, files) =
            (State::new("en".to_owned()), [("en", "row = Row { $n }"), ("de", "row = Zeile { $n }")]);
        let locale = Locale::new(&language, files.map(|(tag, file)| Language::new(tag, file).unwrap()));
        let view = stack(list(n, |n| button(locale.text("row").arg("n", n)))).locale(&locale);
        scene(view, move |_, frame| language.set(files[frame % 2].0.to_owned()))
    }),
    ("skinned-move", 100, |n| {
        let face = Image::new(TextureId::User(0), [48.0, 48.0]).fit(ImageFit::NineSlice(8.0.into()));
        pressing(
            stack(buttons(n)).restyle(move |theme| theme.skin.set(Part::Face, Brush::picture(face.clone()))),
            DOWN_UP,
        )
    }),
    ("page-sliding", 100, |n| {
        let offset = State::new(Vec2::ZERO);
        scene(stack(buttons(n)).offset(&offset), move |_, frame| offset.set(vec2((frame % 50) as f32, 0.0)))
    }),
    ("tabs-with-motion", 100, |n| {
        let motions = Motions { tabs: Motion::slide(Side::End).and(Motion::fade()), ..Motions::default() };
        pressing(
            tabs(&State::new(0), [0, 1].map(|_| tab("Tab", buttons(n)))).motions(motions),
            &[Nav::NextTab],
        )
    }),
    ("eight-seats", 100, |n| {
        let command =
            |frame: usize| Input::CommandFor(Seat::ALL[frame % 8], DOWN_UP[frame / 8 % 2], Source::Gamepad);
        let ((view, mut play), mut seats) = (playing(buttons(n), command), Some(Seats::new(8)));
        scene(view, move |tree, frame| {
            if let Some(seats) = seats.take() {
                Seat::ALL.into_iter().for_each(|seat| seats.assign(seat, Controller::App));
                tree.use_seats(&seats);
            }
            play(tree, frame);
        })
    }),
    ("move-with-feedback", 100, |n| {
        let (view, mut press) = pressing(list(n, |n| button(format!("Row {n}")).tooltip("Help")), DOWN_UP);
        let mut feedback = None;
        scene(view, move |tree, frame| {
            feedback.get_or_insert_with(|| tree.feedback()).try_iter().for_each(drop);
            press(tree, frame);
        })
    }),
];
