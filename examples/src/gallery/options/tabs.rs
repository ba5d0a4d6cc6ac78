//! The four tabs of settings.

use egui_reticle::prelude::*;

use super::Help;
use super::crosshair::picker;

use crate::gallery::chrome::{list, section};
use crate::gallery::settings::{Banner, Quality, Skin, Speakers, Subtitle};
use crate::gallery::{APPLY, Gallery, UNDO};

/// Names a control, and describes it in the side panel while it is selected.
fn setting<W: Widget>(
    name: &'static str,
    help: &'static str,
    control: impl FnOnce(&'static str) -> Element<W>,
) -> Element<W> {
    control(name).on_select(Help(name, help))
}

fn percent(name: &'static str, help: &'static str, value: &State<u8>) -> View {
    setting(name, help, |name| {
        slider(0..=100, value).step(5.0).format(|value| format!("{value}%")).label(name)
    })
    .into()
}

pub fn video(Gallery { settings, is_narrow, .. }: &Gallery) -> View {
    let help = Help("Crosshair", "The mark in the middle of the screen.");
    list((
        setting(
            "VSync",
            "Waits for the display before showing a frame. It ends tearing, and adds a little delay.",
            |name| toggle(name, &lens!(settings, vsync)),
        )
        .first_selected(),
        setting(
            "Quality",
            "Sets shadows, textures and draw distance together. Ultra needs a fast GPU.",
            |name| dropdown(Quality::all(), &lens!(settings, quality)).label(name),
        ),
        setting("Motion blur", "Smears fast movement, as a camera would.", |name| {
            toggle(name, &lens!(settings, motion_blur))
        }),
        percent(
            "Brightness",
            "Raise it until the nearest hills in the picture can just be told apart.",
            &lens!(settings, brightness),
        ),
        setting("Theme", "Console is made for a sofa, and Contrast for low vision. Dark and Light follow egui's own style. Parchment is a skin of pictures.", |name| {
            stepper(Skin::all(), &lens!(settings, theme)).label(name)
        }),
        section("Crosshair"),
        picker(&lens!(settings, crosshair), is_narrow.map(|narrow| if *narrow { 3 } else { 6 }), help),
    ))
    .into()
}

pub fn audio(Gallery { settings, .. }: &Gallery) -> View {
    list((
        percent("Master volume", "Everything that you hear.", &lens!(settings, master_volume)),
        percent("Music", "The score, in menus and in play.", &lens!(settings, music_volume)),
        percent("Effects", "Footsteps, weather and combat.", &lens!(settings, effects_volume)),
        setting("Speakers", "What the sound is mixed for.", |name| {
            stepper(Speakers::all(), &lens!(settings, speakers)).label(name)
        }),
        setting("Subtitles", "Choose any number of them.", |name| {
            dropdown_multi(Subtitle::all(), &lens!(settings, subtitles)).placeholder("None").label(name)
        }),
        setting("Mute in background", "Falls silent while another window has the focus.", |name| {
            toggle(name, &lens!(settings, mute_in_background))
        }),
    ))
    .into()
}

pub fn controls(Gallery { settings, .. }: &Gallery) -> View {
    const REBINDING: &str = "Select it, then press the new key or button. One that is in use can be swapped. \
        Press the present one to clear it.";
    let bindings = lens!(settings, bindings);
    let commands = [
        ("Select", Nav::Submit),
        ("Back", Nav::Cancel),
        ("Previous tab", Nav::PreviousTab),
        ("Next tab", Nav::NextTab),
        ("Undo", UNDO),
        ("Apply", APPLY),
    ];
    let rows = commands.map(|(name, command)| {
        let key = setting(name, REBINDING, |name| rebind_key(name, command, &bindings))
            .named(format!("{name} key"));
        let pad = setting(name, REBINDING, |_| rebind_button("", command, &bindings))
            .named(format!("{name} button"));
        row((key.preferred_width(0.0).flexible_width(3.0), pad.preferred_width(0.0).flexible_width(2.0)))
            .gap(6.0)
    });
    list((
        setting("Look sensitivity", "How fast the camera turns.", |name| {
            slider(0.2..=3.0, &lens!(settings, sensitivity)).step(0.1).label(name)
        }),
        setting("Invert vertical look", "Pushing up looks down.", |name| {
            toggle(name, &lens!(settings, invert_y))
        }),
        setting(
            "Swap confirm and cancel",
            "Exchanges the two pad buttons, as on Nintendo consoles.",
            |name| toggle(name, &lens!(bindings, swap_confirm_and_cancel)),
        ),
        section("Keyboard and pad"),
        rows,
    ))
    .into()
}

pub fn profile(Gallery { settings, art, languages, .. }: &Gallery) -> View {
    let banners: Vec<_> = Banner::all()
        .into_iter()
        .map(|banner| choice(banner, banner.to_string()).with_image(art.banner(banner)))
        .collect();
    let digits = |code: &str| {
        if code.chars().all(|letter| letter.is_ascii_digit()) { Ok(()) } else { Err("Digits only") }
    };
    list((
        setting("Name", "What other players see. With a pad, this opens an on-screen keyboard.", |name| {
            text_field(&lens!(settings, name)).placeholder("Wanderer").limit(16).label(name)
        }),
        setting("Party code", "Friends need these digits to join you. They are never saved.", |name| {
            text_field(&lens!(settings, party_code))
                .password()
                .limit(6)
                .validate(digits)
                .keyboard(KeyboardLayout::numbers())
                .placeholder("None")
                .label(name)
        }),
        setting("Language", "Type a few letters in the open list to jump to one.", |name| {
            dropdown(languages, &lens!(settings, language)).label(name)
        }),
        setting("Banner", "Flown over your camp.", |name| {
            dropdown(banners, &lens!(settings, banner)).label(name)
        }),
        setting(
            "Motto",
            "This box is plain egui code inside the screen. Select enters it and Back leaves.",
            island,
        ),
    ))
    .into()
}
