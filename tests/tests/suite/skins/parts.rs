use std::collections::BTreeSet;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Controller, PadFamily, PadId, Shape};

use super::sampler::{Sampler, pad_controls};
use super::{all_shapes, art, arts};
use crate::support::*;

/// Each part is the picture with its own number.
fn numbered_skin() -> Theme {
    let mut theme = Theme::console();
    Part::ALL.iter().for_each(|part| theme.skin.set(*part, art(*part as u64)));
    theme
}

/// Notes the parts in the scene, and fails on anything flat.
#[track_caller]
fn note_parts(ui: &mut Driver, seen: &mut BTreeSet<&'static str>) {
    ui.rest();
    note_scene(ui, seen);
}

#[track_caller]
fn note_scene(ui: &Driver, seen: &mut BTreeSet<&'static str>) {
    let is_flat = |shape: &&Shape| {
        use Shape::*;
        matches!(shape, Fill { .. } | Outline { .. } | Shadow { .. } | Gradient { .. } | Polygon { .. })
    };
    assert_eq!(all_shapes(ui).find(is_flat), None);
    seen.extend(arts(all_shapes(ui)).into_iter().map(|(number, _)| Part::ALL[number as usize].name()));
}

#[test]
fn one_theme_skins_every_part_of_every_widget_also_in_lists_dialogs_and_the_keyboard() {
    let (sampler, mut seen) = (Sampler::default(), BTreeSet::new());
    let mut ui = drive(stack(sampler.view()).theme(numbered_skin()));
    ui.key(Key::Up);
    for open in [&sampler.list, &sampler.dialog] {
        open.set(true);
        note_parts(&mut ui, &mut seen);
        open.set(false);
        note_parts(&mut ui, &mut seen);
    }
    ui.click("Field");
    ui.type_text("the Long");
    ui.key(Key::Enter);
    note_parts(&mut ui, &mut seen);
    ui.key(Key::Escape);
    ui.select("Empty");
    ui.pad(PadButton::South);
    ui.rest();
    seen.extend(arts(all_shapes(&ui)).into_iter().map(|(number, _)| Part::ALL[number as usize].name()));

    let (mut ui, seats) = (drive(stack(pad_controls()).theme(numbered_skin())), Seats::new(1));
    seats.assign(Seat::ALL[0], Controller::Pad(PadId(0)));
    ui.use_seats(&seats);
    ui.pad(PadButton::Down);
    ui.select("Mage");
    (0..4).for_each(|_| ui.advance(0.4));
    note_scene(&ui, &mut seen);
    ui.select("Dismantle");
    hold_for_a_second(&mut ui, PadButton::South, |_| ());
    note_scene(&ui, &mut seen);

    assert_eq!(Part::ALL.iter().find(|part| !seen.contains(part.name())), None);
}

#[test]
fn a_part_with_no_brush_takes_its_fallbacks_and_else_stays_flat_in_the_themes_colours() {
    let mut theme = Theme::console();
    theme.skin.set(Part::Face, art(1));
    theme.skin.set(Part::Fill, art(2));
    theme.track.normal = Color32::RED;
    let ui = drive(column((button("Q").face(Part::Key), progress(0.5).named("Bar"))).theme(theme));

    assert_eq!(arts(ui.get("Q").shapes()), [(1, Color32::WHITE)]);
    assert_eq!(
        (face_of(&ui, "Bar"), arts(ui.get("Bar").shapes())),
        (Color32::RED, vec![(2, Color32::WHITE)])
    );
}

#[test]
fn a_brush_for_one_look_leaves_the_others_flat() {
    let mut theme = Theme::console();
    theme.skin.set_look(Part::Face, Look::Selected, art(1));
    let mut ui = drive(column((button("A").first_selected(), button("B"))).theme(theme.clone()));
    ui.rest();

    assert_eq!(arts(ui.get("A").shapes()), [(1, Color32::WHITE)]);
    assert_eq!(face_of(&ui, "B"), theme.face.normal);
}

#[test]
fn a_users_widget_gets_the_same_brushes_in_any_look_and_colour() {
    let mut theme = Theme::console();
    theme.skin.set_looks(Part::Handle, PerLook::from_fn(|look| art(look as u64).into()));
    let dial = canvas((), |cx, ()| {
        cx.part(Part::Handle, cx.rect());
        cx.part(Part::Handle.in_look(Look::Pressed).colored(Color32::RED).faded(0.5), cx.rect());
        cx.part(Part::Badge.colored(Color32::BLUE), cx.rect());
    });
    let mut ui = drive(dial.size(32.0).selectable(true).named("Dial").first_selected().theme(theme));
    ui.rest();

    let expected =
        [(Look::Selected as u64, Color32::WHITE), (Look::Pressed as u64, Color32::RED.gamma_multiply(0.5))];
    assert_eq!((arts(ui.get("Dial").shapes()), face_of(&ui, "Dial")), (expected.into(), Color32::BLUE));
}

#[test]
fn a_skinned_control_can_also_be_animated() {
    let mut theme = Theme::console();
    theme.skin.set_looks(Part::Face, PerLook::from_fn(|look| art(look as u64).into()));
    let tile = button("Tile").transition(Transition::Animate(Animation::default()));
    let mut ui = drive(column(tile.first_selected()).theme(theme));
    ui.rest();

    assert_eq!(arts(ui.get("Tile").shapes()), [(Look::Selected as u64, Color32::WHITE)]);
    assert_eq!(item_of(&ui, "Tile").transform.scaling, 1.05);
}

#[test]
fn a_game_can_replace_the_glyph_of_a_key_or_of_one_familys_button() {
    let mut theme = Theme::console();
    theme.skin.set_key_glyph(Key::Enter, art(1));
    theme.skin.set_button_glyph(PadFamily::Generic, PadButton::South, art(2));
    theme.skin.set_button_glyph(PadFamily::Xbox, PadButton::South, art(3));
    let mut ui = drive(column((button("Play"), prompt(Nav::Submit, "Select"))).theme(theme));

    assert_eq!((arts(all_shapes(&ui)), texts(&ui).len()), (vec![(1, Color32::WHITE)], 2));
    ui.pad(PadButton::Down);
    assert_eq!(arts(all_shapes(&ui)), [(2, Color32::WHITE)]);
}

#[test]
fn an_empty_progress_bar_has_no_fill_even_with_a_brush_that_reaches_out() {
    let mut theme = Theme::console();
    theme.skin.set(Part::ProgressFill, Brush::picture(art(1)).outset(4.0));
    assert_eq!(arts(all_shapes(&drive(column(progress(0.0)).theme(theme)))), []);
}

#[test]
fn cloning_and_comparing_a_skinned_theme_allocates_nothing_and_an_equal_one_repaints_nothing() {
    let theme = numbered_skin();
    assert_eq!(allocation_counter::measure(|| assert!(theme.clone() == theme)).count_total, 0);

    let rebuilt = State::new(0);
    let mut ui = drive(column(numbered(5)).restyle_with(&rebuilt, |theme, _: &i32| *theme = numbered_skin()));
    let before = ui.stats().painted;
    rebuilt.set(1);
    ui.step();
    assert_eq!(ui.stats().painted, before);
}
