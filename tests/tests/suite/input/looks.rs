use egui_reticle::prelude::*;
use egui_reticle::{Shape, TextureId};

use crate::support::*;

#[test]
fn the_five_looks_have_their_priority() {
    let (enabled, look) = (State::new(true), State::new(Look::Normal));
    let mut looks = look.changes();
    let mut ui = drive(column(button("Play").enabled(&enabled).report_look(&look)));

    ui.hover("Play");
    ui.select("Play");
    ui.mouse_down();
    ui.move_mouse([900.0, 700.0]);
    enabled.set(false);
    ui.step();

    let seen = Vec::from_iter(looks.drain().into_iter().map(|change| change.new));
    assert_eq!(seen, Look::ALL[1..]);
}

#[test]
fn a_disabled_control_is_not_activated_and_keeps_the_click_from_what_is_behind() {
    let mut ui = drive(column(button("Buy").on_click("bought").enabled(false)).on_click("page"));
    ui.click("Buy");
    ui.touch("Buy");
    assert_eq!(ui.actions::<&str>(), [""; 0]);
}

#[test]
fn switching_the_behaviour_off_clears_the_look_at_once_where_disabling_fades() {
    let (on, enabled) = (State::new(true), State::new(true));
    let mut ui = drive(column((button("A").selectable(&on).first_selected(), button("B").enabled(&enabled))));
    ui.rest();
    on.set(false);
    enabled.set(false);
    ui.step();

    let Theme { face, .. } = Theme::default();
    assert_eq!((ui.get("A").look(), face_of(&ui, "A")), (Look::Normal, face.normal));
    assert_eq!((ui.get("B").look(), face_of(&ui, "B")), (Look::Disabled, face.normal));
}

#[test]
fn a_group_fades_disables_and_unblocks_its_subtree_unless_that_ignores_it() {
    let group =
        column((button("Inside").alpha(0.5), button("Apart").ignore_parent_groups().on_click("apart")));
    let behind = stack(()).on(EventKind::Click, |cx, _| cx.emit("behind"));
    let mut ui = drive(stack((behind, group.alpha(0.5).enabled(false).pointer_through(true))));

    assert_eq!(["Inside", "Apart"].map(|name| item_of(&ui, name).tint[3]), [0.25, 1.0]);
    assert_eq!(["Inside", "Apart"].map(|name| ui.get(name).is_usable()), [false, true]);
    ui.click("Inside");
    ui.click("Apart");
    assert_eq!(ui.actions::<&str>(), ["behind", "apart"]);
}

#[test]
fn a_tint_fades_with_alpha_restarts_from_what_shows_and_applies_to_its_target() {
    let colors = PerLook { highlighted: Color32::TRANSPARENT, ..PerLook::all(Color32::WHITE) };
    let tint = Transition::Tint(Tint { colors, multiplier: 2.0, ..Tint::default() });
    let icon = label("Icon").transition_target();
    let mut ui = drive(column(button("Face").named("Button").transition(tint).children(icon)));
    let alpha = |ui: &egui_reticle::testing::Driver| (item_of(ui, "Icon").tint[3] * 100.0).round();
    assert_eq!(item_of(&ui, "Icon").tint, [2.0, 2.0, 2.0, 1.0]);

    ui.hover("Button");
    ui.advance(0.06);
    assert_eq!((alpha(&ui), item_of(&ui, "Button").tint), (40.0, [1.0; 4]));

    ui.move_mouse([900.0, 700.0]);
    assert_eq!(alpha(&ui), 40.0);
    ui.advance(0.05);
    assert_eq!(alpha(&ui), 70.0);
}

#[test]
fn an_image_swap_is_instant_and_falls_back_on_the_own_image() {
    let picture = |id| Image::new(TextureId::User(id), [32.0, 32.0]);
    let swap = PerLook { highlighted: Some(picture(2)), ..PerLook::all(None) };
    let mut ui =
        drive(image(picture(1)).named("Icon").selectable(true).transition(Transition::Swap(swap.into())));
    let shows = |ui: &egui_reticle::testing::Driver, id| matches!(ui.get("Icon").shapes(), [Shape::Image { texture, .. }] if *texture == TextureId::User(id));
    assert!(shows(&ui, 1));
    ui.hover("Icon");
    assert!(shows(&ui, 2) && ui.next_frame().is_none());
    ui.select("Icon");
    assert!(shows(&ui, 1));
}

#[test]
fn an_animation_fires_its_triggers_and_scales_without_moving_the_layout() {
    let trigger = State::new("");
    let animated =
        button("Play").transition(Transition::Animate(Animation::default())).report_trigger(&trigger);
    let mut ui = drive(column(animated.on(EventKind::Trigger, |cx, event| cx.emit(event.clone()))));
    let rect = ui.get("Play").rect();

    ui.press(Nav::Down);
    ui.rest();

    assert_eq!((trigger.get(), ui.actions::<Event>()), ("Selected", vec![Event::Trigger("Selected")]));
    assert_eq!((item_of(&ui, "Play").transform.scaling, ui.get("Play").rect()), (1.05, rect));
}

#[test]
fn with_no_transition_the_look_changes_and_the_picture_does_not() {
    let mut ui = drive(button("Flat").transition(Transition::None));
    ui.select("Flat");
    ui.rest();
    assert_eq!((ui.get("Flat").look(), face_of(&ui, "Flat")), (Look::Selected, Theme::default().face.normal));
}

#[test]
fn a_control_appears_in_its_look_with_no_fade() {
    let shown = State::new(false);
    let mut ui = drive(column((
        when(&shown, || button("Built").enabled(false)),
        button("Shown").visible(&shown).enabled(false),
    )));
    shown.set(true);
    ui.advance(1.0);
    assert_eq!(["Built", "Shown"].map(|name| face_of(&ui, name)), [Theme::default().face.disabled; 2]);
}

#[test]
fn submit_shows_pressed_for_the_fade_time() {
    let mut ui = drive(button("Play").first_selected());
    ui.press(Nav::Submit);
    ui.advance(0.09);
    assert_eq!(ui.get("Play").look(), Look::Pressed);
    ui.advance(0.02);
    assert_eq!(ui.get("Play").look(), Look::Selected);
}

#[test]
fn submit_and_moves_work_during_a_press_whose_release_still_clicks() {
    let mut ui = drive(column(["A", "B"].map(|name| button(name).on_click(name))));
    ui.hover("A");
    ui.mouse_down();
    ui.press([Nav::Down, Nav::Submit]);
    ui.advance(1.0);
    assert_eq!(ui.get("A").look(), Look::Pressed);
    ui.mouse_up();
    assert_eq!(ui.actions::<&str>(), ["B", "A"]);
}

#[test]
fn report_19_a_handler_that_asks_its_group_gets_the_new_member() {
    let group = ToggleGroup::new(Some("X"));
    let members = ["X", "Y", "Z"].map(|key| {
        let group = group.clone();
        toggle(key, &group.member(key)).on_change(move |_| (key, group.get()))
    });
    let mut ui = drive(column(members));
    ui.select("Z");
    ui.pad(PadButton::South);
    assert_eq!(ui.actions::<(&str, Option<&str>)>(), [("X", Some("Z")), ("Z", Some("Z"))]);
}

#[test]
fn a_reported_look_is_normal_once_its_control_has_removed_itself() {
    let (look, shown) = (State::new(Look::Normal), State::new(true));
    let (reported, hider) = (look.clone(), shown.clone());
    let mut ui =
        drive(column(when(&shown, move || button("Go").report_look(&reported).on_click_set(&hider, false))));
    ui.click("Go");
    assert_eq!((shown.get(), look.get()), (false, Look::Normal));
}

#[test]
fn the_driver_clicks_a_control_where_its_look_has_put_it() {
    let lowered = Animation { offset: PerLook::all(vec2(0.0, 200.0)), ..Animation::default() };
    let mut ui = drive(column(button("A").on_click("a").transition(Transition::Animate(lowered))));
    ui.click("A");
    assert_eq!(ui.actions::<&str>(), ["a"]);
}
