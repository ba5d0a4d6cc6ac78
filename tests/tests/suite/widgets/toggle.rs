use egui_reticle::prelude::*;

use crate::support::*;

#[test]
fn the_mark_fades_or_switches_at_once() {
    for (is_instant, expected) in [(true, None), (false, Some(0.0))] {
        let on = State::new(false);
        let switch = toggle("VSync", &on);
        let mut ui = drive(if is_instant { switch.instant() } else { switch });
        on.set_without_notify(true);
        ui.step();
        assert_eq!((ui.get("VSync").describe().on, ui.next_frame()), (Some(true), expected));
    }
}

#[test]
fn clicking_the_member_that_must_stay_on_is_an_activation_and_no_change() {
    let group = ToggleGroup::new(Some("A"));
    let mut ui = drive(toggle("A", &group.member("A")).on_click("activated").on_change(|_| "changed"));
    ui.click("A");
    assert_eq!((ui.actions::<&str>(), group.get()), (vec!["activated"], Some("A")));
}

#[test]
fn two_flips_in_one_frame_are_two_actions() {
    let on = State::new(false);
    let mut ui = drive(toggle("VSync", &on).on_change(|change| (change.old, change.new)));
    on.set(true);
    on.set(false);
    ui.step();
    assert_eq!(ui.actions::<(bool, bool)>(), [(false, true), (true, false)]);
}
