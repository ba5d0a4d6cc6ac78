//! What a screen reader gets.

use egui::accesskit::Live;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;

fn harness(content: impl Into<View>) -> Harness<'static, Screen> {
    let mut harness =
        Harness::new_ui_state(|ui, screen: &mut Screen| _ = screen.show(ui), Screen::new(content));
    harness.run_steps(2);
    harness
}

#[test]
fn a_toast_is_one_live_node_with_all_its_text() {
    let news = List::new();
    let mut harness = harness(toasts(&news, |()| column((label("Saved"), caption("Slot 2")))));
    news.push(());
    harness.run_steps(2);
    let toast = harness.get_by_label("Saved Slot 2").accesskit_node();
    assert_eq!(toast.live(), Live::Polite);
    assert_eq!(Vec::from_iter(toast.children().map(|part| part.live())), [Live::Off; 2]);
}

#[test]
fn a_control_is_described_by_its_tooltip_and_its_hold() {
    let harness = harness(button("Delete").tooltip("For good").hold_to_confirm(1.0));
    let description = harness.get_by_label("Delete").accesskit_node().description();
    assert_eq!(description.as_deref(), Some("For good\nHold to confirm"));
}

#[test]
fn a_prompt_that_must_be_held_takes_two_clicks_and_says_so() {
    let is_done = State::new(false);
    let done = is_done.clone();
    let screen = column((button("Sword").first_selected(), prompt(SCRAP, "Scrap").hold_to_confirm(1.0)));
    let mut harness = harness(screen.on(EventKind::Command, move |_, _| done.set(true)));
    for is_second in [false, true] {
        harness.get_by_label("Scrap").click_accesskit();
        harness.run_steps(2);
        let hints = harness.query_all_by_label("Press again to confirm").map(|it| it.accesskit_node().live());
        let is_announced = hints.filter(|live| *live == Live::Polite).count() == 1;
        assert_eq!((is_done.get(), is_announced), (is_second, !is_second));
    }
}
