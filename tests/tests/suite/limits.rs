//! Past each stated limit there is a quick, clear error, and the screen carries on.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Error, MAX_DEPTH, NODE_LIMIT};

use crate::support::*;

fn nested(levels: usize) -> View {
    (0..levels).fold(button("Deepest").into(), |inner, _| column(inner).into())
}

/// As much as a program's main thread has on Windows and in a browser.
fn on_a_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn a_tree_just_within_the_depth_limit_works_in_full() {
    on_a_small_stack(|| {
        let mut ui = drive(column((nested(MAX_DEPTH - 2), button("Other"))));
        ui.click("Deepest");
        assert_eq!(walk(&mut ui, [Nav::Down, Nav::Up, Nav::Next]), ["Other", "Deepest", "Other"]);
        assert_eq!(ui.errors(), []);
    });
}

#[test]
fn a_far_deeper_tree_is_an_error_and_no_stack_overflow() {
    on_a_small_stack(|| {
        let mut ui = drive(column((nested(100_000), button("Other"))));
        assert_eq!(ui.errors(), [Error::TooDeep]);
        assert_eq!(walk(&mut ui, Nav::Down), ["Other"]);
    });
}

#[test]
fn a_tree_that_builds_itself_for_ever_stops_at_the_depth_limit() {
    fn endless() -> View {
        column(when(true, endless)).into()
    }
    on_a_small_stack(|| assert_eq!(drive(endless()).errors(), [Error::TooDeep]));
}

#[test]
fn a_tree_that_doubles_for_ever_stops_before_it_fills_memory() {
    fn endless() -> View {
        column(when(true, || (endless(), endless()))).into()
    }
    let mut ui = Driver::new(column((endless(), button("Other"))));
    assert_eq!(ui.errors(), [Error::TooManyNodes]);
    assert_eq!(walk(&mut ui, Nav::Down), ["Other"]);
}

#[test]
fn handlers_that_answer_each_other_for_ever_are_stopped_and_named() {
    let passes_to =
        |name, other: &'static str| button(name).on(EventKind::Select, move |cx, _| cx.select_named(other));
    let mut ui = drive(column((passes_to("A", "B"), passes_to("B", "A"), button("C"))));
    ui.press(Nav::Down);
    let errors = ui.errors();
    assert!(
        matches!(&errors[..], [Error::Unsettled { node }] if node == "\"A\"" || node == "\"B\""),
        "{errors:?}"
    );

    ui.click("C");
    ui.rest();
    assert_eq!((ui.errors(), ui.selected_name()), (vec![], Some("C")));
}

#[test]
fn a_feedback_loop_through_a_node_names_its_state() {
    let count = State::new(0).named("count");
    let counter = count.clone();
    let mut ui = drive(label(&count).listen(&count, move |_, change| counter.set(change.new + 1)));
    count.set(1);
    ui.rest();
    assert_eq!(
        Vec::from_iter(ui.errors().iter().map(Error::to_string)),
        ["listeners keep changing `count`; stopped the feedback loop"]
    );
}

#[test]
fn a_feedback_loop_through_a_node_that_multiplies_is_stopped_too() {
    let count = State::new(0_u64);
    let doubling = [(); 2].map(|()| {
        let counter = count.clone();
        label("").listen(&count, move |_, _| counter.update(|count| *count += 1))
    });
    let mut ui = Driver::new(column(doubling));
    count.set(1);
    ui.rest();
    assert!(!ui.errors().is_empty() && count.get() < 5_000_000);
}

#[test]
fn a_binding_that_rewrites_its_own_state_for_ever_is_reported() {
    let count = State::new(0);
    let counter = count.clone();
    let mut ui = Driver::new(label("Loop").watch(&count, move |_, _, seen: i32| counter.set(seen + 1)));
    assert_eq!(ui.errors(), [Error::Unsettled { node: "\"Loop\"".to_owned() }]);
}

#[test]
fn the_node_limit_holds_for_the_first_build_too() {
    let mut ui = Driver::new(column((button("First"), (0..NODE_LIMIT).map(|_| stack(()).visible(false)))));
    assert_eq!(ui.errors(), [Error::TooManyNodes]);
    assert!((NODE_LIMIT - 8..=NODE_LIMIT).contains(&ui.nodes().count()));
    assert_eq!(walk(&mut ui, Nav::Down), ["First"]);
}

#[test]
fn a_panic_in_a_nodes_listener_is_reported_and_the_screen_goes_on() {
    let gold = State::new(0).named("gold");
    let fussy = label("Purse").listen(&gold, |_, change| assert!(change.new > 0, "in debt"));
    let mut ui = drive(column((fussy, slider(-5..=5, &gold).on_change(|change| change.new))));
    gold.set(-1);
    gold.set(2);
    ui.step();
    assert_eq!(
        Vec::from_iter(ui.errors().iter().map(Error::to_string)),
        ["a listener of `gold` panicked: in debt"]
    );
    assert_eq!(ui.actions::<i32>(), [-1, 2]);
}
