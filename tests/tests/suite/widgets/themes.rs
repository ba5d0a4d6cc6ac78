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
