use egui_reticle::prelude::*;

use crate::support::*;

#[test]
fn a_subtree_and_a_control_override_the_theme_live_and_a_popup_follows_its_owner() {
    let (theme, open) = (State::new(Theme::default()), State::new(true));
    let red = button("Red").restyle(|theme| theme.face.normal = Color32::RED);
    let mut ui =
        drive(column((button("Outside"), column((red, popup(&open, || button("Popup")))).theme(&theme))));

    theme.set(Theme::console());
    ui.rest();

    assert_eq!(["Outside", "Red", "Popup"].map(|name| ui.get(name).rect().height()), [31.0, 48.0, 48.0]);
    assert_eq!(face_of(&ui, "Red"), Color32::RED);
}

fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|color| {
        let linear = egui::Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn text_is_legible_on_every_face_of_every_theme() {
    let of_egui =
        [egui::Theme::Dark, egui::Theme::Light].map(|theme| egui_reticle::theme_of(&theme.default_style()));
    for theme in of_egui.into_iter().chain([Theme::default(), Theme::console()]) {
        let on_faces = Look::ALL[..4].iter().map(|look| (theme.ink[*look], theme.face[*look]));
        for (ink, ground) in on_faces.chain([(theme.text, theme.screen), (theme.weak_text, theme.panel)]) {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?} has {}", contrast(ink, ground));
        }
    }
}
