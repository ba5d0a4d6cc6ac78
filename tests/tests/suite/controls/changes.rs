//! Holds, carries, hints and feedback, while the data or the players change under them.

use egui_reticle::{Editing, Grab};

use super::*;
use crate::support::drive_in;

#[test]
fn a_hold_ends_when_its_dialogs_subject_or_any_word_on_its_control_changes() {
    let (subject, item) = (State::new(Some("sword")), State::new("sword"));
    let dialog = modal_for(&subject, |item| {
        column((label(*item), button("Sell").on_click(*item).hold_to_confirm(1.0)))
    });
    let card = row((label("Sell"), label(&item))).on_click("card").hold_to_confirm(1.0).first_selected();
    for content in [column(dialog), column(card)] {
        subject.set(Some("sword"));
        item.set("sword");
        let mut ui = drive(content);
        ui.rest();
        ui.hold(Nav::Submit);
        wait(&mut ui, 0.9);
        subject.set(Some("shield"));
        item.set("shield");
        wait(&mut ui, 2.0);
        assert_eq!(ui.actions::<&str>(), [""; 0]);
    }
}

fn beside_held_prompt(activate: fn(&mut Cx)) -> Driver {
    let held = prompt(SCRAP, "Scrap").hold_to_confirm(1.0);
    drive_with_scrap(
        column((button("Button").first_selected().on_activate(activate), held)).on_command(SCRAP, "scrap"),
    )
}

#[test]
fn a_held_prompt_guards_its_command_in_an_island() {
    let mut ui = beside_held_prompt(|cx| cx.grab(Some(Grab::Edit(Editing::Island))));
    ui.press(Nav::Submit);
    ui.pad(PadButton::West);
    assert!(ui.editing().is_some() && ui.actions::<&str>().is_empty());
}

#[test]
fn a_button_that_gives_a_held_command_confirms_it_with_a_second_press() {
    let mut ui = beside_held_prompt(|cx| cx.command(SCRAP));
    let presses = [(); 2].map(|()| (ui.pad(PadButton::South), wait(&mut ui, 0.5), ui.actions::<&str>()).2);
    assert_eq!(presses, [vec![], vec!["scrap"]]);
}

fn slots(names: [&'static str; 2]) -> View {
    row(names.map(|name| button(name).draggable(name).on_drop(|cx, item: &&'static str| cx.emit(*item))))
        .first_selected()
        .into()
}

#[test]
fn a_carry_ends_when_its_slot_shows_another_item_or_the_last_player_leaves() {
    let (mut ui, seats) = drive_with_two(slots(["Sword", "Rope"]));
    ui.press([Nav::Submit, Nav::Right]);
    ui.update(slots(["Empty", "Rope"]));
    assert_eq!(ui.carried_by(ONE), None);

    ui.press(Nav::Submit);
    assert!(ui.carried_by(ONE).is_some() && ui.actions::<&str>().is_empty());
    [TWO, ONE].into_iter().for_each(|seat| seats.leave(seat));
    ui.rest();
    assert_eq!(ui.carried_by(ONE), None);
}

#[test]
fn feedback_names_the_seat_that_is_refused_and_the_one_whose_popup_comes_or_goes() {
    let open = [(); 2].map(|()| State::new(false));
    let dialogs = [ONE, TWO].map(|seat| modal(&open[seat.index()], || button("OK")).seats(seat));
    let (mut ui, _) =
        drive_with_two(column((dropdown(["Low"], &State::new("Low")).first_selected(), dialogs)));
    let feedback = ui.feedback();
    let heard = || Vec::from_iter(feedback.try_iter().map(|it| (it.seat, it.cue)));
    ui.press(Nav::Submit);
    ui.play_as(TWO).press(Nav::Submit);
    ui.play_as(ONE).press(Nav::Cancel);
    assert_eq!(heard(), [(ONE, Cue::Activated), (ONE, Cue::Opened), (TWO, Cue::Refused), (ONE, Cue::Closed)]);

    open[0].set(true);
    ui.rest();
    open[0].set(false);
    open[1].set(true);
    ui.rest();
    assert_eq!(heard(), [(ONE, Cue::Opened), (TWO, Cue::Opened), (ONE, Cue::Closed)]);
}

#[test]
fn one_seats_tooltip_does_not_hide_anothers_hint() {
    let (mut ui, _) =
        drive_with_two(button("Delete").tooltip("For good").hold_to_confirm(1.0).first_selected());
    ui.press(Nav::Down);
    ui.play_as(TWO).press(Nav::Submit);
    ui.rest();
    assert!(ui.shows("For good") && ui.shows("Press again to confirm"));
}

#[test]
fn a_tooltips_prompt_is_spoken_as_its_key() {
    let ui = drive(button("Talk").tooltip(rich([span("Press "), Span::prompt(Nav::Submit)])));
    assert_eq!(ui.get("Talk").help().unwrap(), "Press Enter");
}

#[test]
fn an_error_that_is_cut_can_be_read_during_the_edit() {
    const ERROR: &str = "Der Name muss mindestens drei Zeichen lang sein";
    let mut ui = drive_in(
        [400.0, 200.0],
        column(text_field(&State::default()).label("Name").validate(|_| Err(ERROR))),
    );
    ui.click("Name");
    ui.type_text("a");
    wait(&mut ui, 2.0);
    assert!(ui.editing().is_some() && ui.shows(ERROR));
}

#[test]
fn each_toast_has_its_time_in_view_in_a_window_too_low_for_all() {
    const NEWS: [&str; 3] = ["Saved", "New quest", "Offline"];
    let mut ui = drive_in([400.0, 60.0], column(toasts(&List::from(NEWS), |text| label(*text)).seconds(1.0)));
    let mut frames = [0; 3];
    for _ in 0..100 {
        ui.advance(0.05);
        for (count, text) in frames.iter_mut().zip(NEWS) {
            *count += usize::from(ui.shows(text) && ui.get(text).is_in_view());
        }
    }
    assert!(frames.iter().all(|count| *count >= 15), "{frames:?}");
}
