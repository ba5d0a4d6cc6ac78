//! Tooltips.

use proptest::prelude::*;

use super::*;
use crate::support::*;

fn menu() -> Element<impl Widget> {
    let tipped = |name: &'static str| button(name).on_click(name).tooltip(format!("About {name}"));
    column((tipped("Play").first_selected(), tipped("Load"), tipped("Locked").enabled(false), button("Quit")))
        .gap(60.0)
        .padding(100.0)
}

fn shown(ui: &Driver) -> Vec<String> {
    texts(ui).into_iter().filter(|text| text.starts_with("About")).collect()
}

fn rested(ui: &mut Driver) -> Vec<String> {
    ui.rest();
    shown(ui)
}

#[test]
fn one_tooltip_follows_the_device_that_was_used_last_after_a_delay() {
    let mut ui = drive(menu());
    ui.press(Nav::Down);
    wait(&mut ui, 0.45);
    assert!(shown(&ui).is_empty());
    assert_eq!(rested(&mut ui), ["About Load"]);
    ui.hover("Locked");
    assert!(!ui.shows("About Load"));
    assert_eq!((rested(&mut ui), ui.selected_name()), (vec!["About Locked".to_owned()], Some("Load")));
    ui.key(Key::Up);
    assert_eq!(rested(&mut ui), ["About Play"]);
    ui.hover("Quit");
    assert!(rested(&mut ui).is_empty());
}

#[test]
fn a_long_touch_shows_it_and_does_not_click() {
    for (seconds, is_long) in [(0.3, false), (1.0, true)] {
        let mut ui = drive(menu());
        ui.configure(|settings| settings.tooltip_seconds = 0.0);
        let at = ui.get("Load").rect().center();
        ui.send([finger_down(0, at)]);
        wait(&mut ui, seconds);
        assert_eq!(ui.find("About Load").map(|tip| tip.rect().bottom() < at.y), is_long.then_some(true));
        ui.send([finger_up(0, at)]);
        assert_eq!((rested(&mut ui).len(), ui.actions::<&str>().is_empty()), (0, is_long));
    }
}

#[test]
fn it_takes_neither_the_selection_nor_the_pointer() {
    let card = || button("Inside").on_click("inside").first_selected().size([300.0, 100.0]);
    let mut ui =
        drive(column((button("Item").tooltip_with(card), button("Below").on_click("below").height(99.0))));
    ui.select("Item");
    ui.rest();
    let covered = ui.get("Inside").rect().center();
    assert!(ui.audit().findings.is_empty());
    assert_eq!(walk(&mut ui, [Nav::Next]), ["Below"]);
    ui.press(Nav::Up);
    ui.rest();
    ui.send([finger_down(0, covered), finger_up(0, covered)]);
    assert_eq!(ui.actions::<&str>(), ["below"]);
}

#[test]
fn it_follows_its_text_and_a_patch_and_goes_with_its_owner() {
    let text = State::new("About one");
    let mut ui = drive(column(button("Item").tooltip(&text).first_selected()));
    ui.rest();
    text.set("About two");
    ui.step();
    assert_eq!(shown(&ui), ["About two"]);
    let tip = ui.get("About two").id();
    ui.update(column(button("Item").tooltip("About three")));
    assert_eq!(ui.get("About three").id(), tip);
    ui.update(column(button("Item").tooltip("")));
    assert!(rested(&mut ui).is_empty());
    ui.update(column(button("Item").tooltip("About four")));
    assert_eq!(rested(&mut ui), ["About four"]);
    ui.update(column(label("Nothing")));
    assert_eq!((rested(&mut ui).len(), ui.scene().layers.len()), (0, 1));
}

#[test]
fn a_dialog_hides_the_tooltips_under_it_and_lies_under_its_own() {
    let is_open = State::new(false);
    let mut ui = drive(menu().children(modal(&is_open, || button("OK").tooltip("About OK"))));
    ui.rest();
    is_open.set(true);
    ui.rest();
    assert_eq!((shown(&ui).len(), texts(&ui).pop().unwrap()), (1, "About OK".to_owned()));
}

#[test]
fn it_goes_when_its_owner_is_scrolled_away() {
    let row = |n: &usize, _: &_| button(n.to_string()).tooltip(format!("About {n}"));
    let mut ui = drive(virtual_list(1000, row).first_selected());
    assert_eq!(rested(&mut ui), ["About 0"]);
    ui.scroll_to("22");
    ui.tilt(egui_reticle::Stick::Right, [0.0, 1.0]);
    wait(&mut ui, 0.5);
    ui.tilt(egui_reticle::Stick::Right, [0.0, 0.0]);
    assert!(rested(&mut ui).is_empty());
}

#[test]
fn each_seat_has_one_and_seats_on_one_control_share_it() {
    let (mut ui, seats) = drive_with_two(menu());
    assert_eq!(rested(&mut ui), ["About Play"]);
    ui.play_as(TWO).press(Nav::Down);
    assert_eq!(rested(&mut ui), ["About Play", "About Load"]);
    seats.leave(TWO);
    assert_eq!(rested(ui.play_as(ONE)), ["About Play"]);
}

#[test]
fn a_prompt_in_a_tooltip_is_that_of_the_seat_whose_node_it_is() {
    let theirs = button("Theirs").tooltip_with(|| prompt(Nav::Submit, "Use")).seats(TWO);
    let (mut ui, _) = drive_with_two(row((button("Mine").seats(ONE), theirs)));
    ui.use_bindings_for(TWO, &State::new(Bindings::default().with(Nav::Submit, PadButton::Start)));
    ui.bindings_of(TWO).update(|bindings| bindings.unbind(PadButton::South));
    ui.play_as(TWO).pad(PadButton::Up);
    ui.play_as(ONE).pad(PadButton::Up);
    ui.rest();
    assert_eq!(ui.value("Use"), "Start");
}

#[test]
fn with_no_delay_it_comes_in_the_next_frame() {
    let mut ui = drive(column((button("Plain").first_selected(), button("Item").tooltip("About it"))));
    ui.configure(|settings| settings.tooltip_seconds = f64::NAN);
    ui.press(Nav::Down);
    ui.step();
    assert!(ui.shows("About it"));
}

#[test]
fn a_tooltip_costs_no_node_until_it_shows_and_no_frame_while_it_stays() {
    let mounted = |text| Driver::new(column(numbered(50).map(|it| it.tooltip(text)))).stats().mounted;
    assert_eq!(mounted("About"), mounted(""));
    let mut ui = drive(menu());
    assert_eq!(ui.next_frame(), Some(0.5));
    assert_eq!((rested(&mut ui).len(), ui.next_frame()), (1, None));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn it_stays_on_the_screen_and_off_its_owner(
        (x, y) in (0.0_f32..280.0, 0.0_f32..280.0),
        side in 0_usize..4,
        words in 1_usize..12,
        is_mirrored: bool,
    ) {
        let owner = button_at("Item", [x, y, 40.0, 20.0]).tooltip("word ".repeat(words));
        let owner = owner.tooltip_side(Direction::ALL[side]).first_selected();
        let mut ui = drive_in([320.0, 300.0], stack(owner).mirrored(is_mirrored));
        ui.rest();
        let layer = ui.nodes().find(|node| node.describe().role == Some(Role::Tooltip)).unwrap();
        let card = layer.children().next().unwrap().rect();
        prop_assert!(xywh([0.0, 0.0, 320.0, 300.0]).contains_rect(card), "{card}");
        prop_assert!(!card.intersects(ui.get("Item").rect()), "{card}");
    }
}
