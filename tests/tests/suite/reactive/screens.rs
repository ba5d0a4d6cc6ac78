//! States under a screen: hidden ones, busy threads, and futures-signals as a source.

use std::sync::Arc;

use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::signal::{Mutable, SignalExt};
use egui_reticle::reactive::futures_signals::signal_vec::{MutableVec, SignalVecExt};
use egui_reticle::testing::Driver;

use crate::support::{Heard, drive, on_another_thread, texts};

/// The most bytes that `work` holds at once.
fn peak(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).bytes_max
}

#[test]
fn a_hidden_screen_keeps_no_copies_of_a_state_whose_bound_field_never_changed() {
    let token = Arc::new(());
    let game = State::new((0_u64, false, token.clone(), [0_u8; 1000]));
    let mut hidden = Driver::new(toggle("Mute", &lens!(game, 1)).on_change(|change| change));

    let an_hour_at_60_hz = peak(|| (0..216_000).for_each(|_| game.update(|game| game.0 += 1)));

    assert!(an_hour_at_60_hz < 16 << 10 && Arc::strong_count(&token) < 5, "{an_hour_at_60_hz} bytes");
    hidden.step();
    assert_eq!(hidden.actions::<Change<bool>>(), []);
}

#[test]
fn a_hidden_screen_keeps_no_backlog_of_a_list() {
    let (scores, choice) = (List::from_iter(0..100_u64), State::new(0));
    let mut hidden = Driver::new(column((
        dropdown(&scores, &choice),
        virtual_list(&scores, |score, _| label(format!("row {score}"))).height(100.0),
        each(&scores, |score| *score, |score| label(format!("each {score}"))),
    )));

    let ten_minutes_at_60_hz = peak(|| (0..36_000).for_each(|tick| scores.reset(tick..tick + 100)));
    let of_single_edits = peak(|| (0..36_000).for_each(|tick| scores.set(0, tick).unwrap()));

    assert!(ten_minutes_at_60_hz < 64 << 10, "{ten_minutes_at_60_hz} bytes");
    assert!(of_single_edits < 1 << 20, "{of_single_edits} bytes");
    hidden.step();
    assert!(hidden.shows("row 36000") && hidden.shows("each 35999") && hidden.shows("each 36098"));
}

/// The listener only fixes the timing: the loader gets one push in after each layout.
#[test]
fn a_loader_thread_neither_holds_a_frame_nor_costs_it_a_selection() {
    let (list, vec, signalled) = (List::from_iter(0..30), MutableVec::new(), MutableVec::new());
    vec.lock_mut().extend(0..30);
    signalled.lock_mut().extend(0..30);
    let row = |item: &i32, _: &_| label(item.to_string());
    let sources: [(_, Box<dyn Fn() + Send + Sync>); 3] = [
        (virtual_list(&list, row), Box::new(move || list.push(0))),
        (virtual_list(&vec, row), Box::new(move || vec.lock_mut().push(0))),
        (virtual_list(signalled.signal_vec().items(), row), Box::new(move || signalled.lock_mut().push(0))),
    ];
    for (rows, push) in sources {
        let (position, push, pushes) = (ScrollPosition::new(), Arc::new(push), Heard::new());
        let mut ui =
            Driver::new(column((button("A").first_selected(), button("B"), rows.position(&position))));
        let (load, ear) = (push.clone(), pushes.ear());
        let loader = ui.listeners().on_change(position.extent(), move |_| {
            on_another_thread(&*load);
            ear(());
        });
        push();
        ui.selection().set(Some(ui.get("B").id()));

        ui.step();

        assert_eq!((ui.errors(), ui.selected_name()), (vec![], Some("B")));
        assert!((1..10).contains(&pushes.take().len()));
        drop(loader);
    }
}

#[test]
fn handlers_that_answer_a_busy_thread_do_not_hold_a_frame() {
    let (loaded, position) = (State::new(0), ScrollPosition::new());
    let log = column(()).listen(&loaded, |cx, change| _ = cx.add(label(change.new.to_string())));
    let mut ui = Driver::new(scroll(log).position(&position));
    let loader = loaded.clone();
    let load = move |_: &_| on_another_thread(|| loader.update(|loaded| *loaded += 1));
    let loading = ui.listeners().on_change(position.extent(), load);
    (1..=100).for_each(|count| loaded.set(count));

    ui.step();
    assert!(ui.errors().is_empty() && loaded.get() < 200, "{loaded:?}");

    drop(loading);
    ui.rest();
    assert!(ui.shows(&loaded.get().to_string()));
}

#[test]
fn a_handlers_own_edit_shows_in_its_frame_though_a_loader_woke_the_list_first() {
    let (items, steps) = (List::new(), State::new(0));
    let (edited, counter) = (items.clone(), steps.clone());
    // Each answer takes a round of its own, so the last comes after other threads' writes are shut out.
    let answer = move |_: &mut Cx<'_>, change: Change<i32>| {
        if change.new < 10 {
            return counter.set(change.new + 1);
        }
        on_another_thread(|| edited.push("loaded"));
        edited.push("own");
    };
    let mut ui = drive(column(each(&items, |item| *item, |item| button(*item))).listen(&steps, answer));
    steps.set(1);
    ui.step();
    assert_eq!(texts(&ui), ["loaded", "own"]);
}

#[test]
fn a_change_from_another_thread_in_the_middle_of_a_patch_is_heard_once() {
    let game = State::new((0, 0));
    // A watcher runs as its node is patched, so these write before and after the listener is replaced.
    let view = || {
        let write = || {
            let game = game.clone();
            move |_: &mut _, _: &mut Cx<'_>, ()| on_another_thread(|| game.update(|game| game.0 += 1))
        };
        let report = |cx: &mut Cx<'_>, change: Change<i32>| cx.emit(change.new);
        let children = (column(()).watch((), write()), column(()).watch((), write()));
        column(children).watch((), write()).listen(&lens!(game, 0), report).watch((), write())
    };
    let mut ui = Driver::new(view());
    for _ in 0..3 {
        ui.update(view());
        ui.rest();
    }
    assert_eq!(ui.actions::<i32>(), Vec::from_iter(2..=game.get().0));
}

#[test]
fn a_cancelled_live_edit_leaves_redo_alone() {
    let name = State::new(String::new());
    let (history, mut ui) = (History::new(&name), drive(text_field(&name).named("Name").live()));
    name.set("Ada".into());
    history.undo();
    ui.click("Name");
    ui.type_text("x");
    ui.key(Key::Escape);

    assert!(!history.can_undo().get() && history.redo());
    assert_eq!(name.get(), "Ada");
}

#[test]
fn setters_and_lists_take_mutables_and_signals() {
    let (gold, names) = (Mutable::new(5), MutableVec::new_with_values(vec!["b", "a"]));
    let can_buy = Mutable::new(false);
    let sorted = names.signal_vec().sort_by_cloned(Ord::cmp);
    let colour = gold.signal().map(|gold| Color32::from_gray(gold as u8));
    let mut ui = drive(column((
        label(&gold).background(colour.prop()),
        button(gold.signal().map(|gold| gold * 2).prop()).enabled(&can_buy),
        each(&names, |name| *name, |name| label(*name)),
        each(sorted.items(), |name| *name, |name| label(name.to_uppercase())),
        each(gold.signal().map(|gold| gold / 6).prop(), |index| *index, |_: &usize| label("*")),
    )));
    assert!(texts(&ui) == ["5", "10", "b", "a", "A", "B"] && !ui.get("10").is_enabled());

    gold.set(6);
    can_buy.set(true);
    names.lock_mut().set(1, "c");
    ui.step();
    assert!(texts(&ui) == ["6", "12", "b", "c", "B", "C", "*"] && ui.get("12").is_enabled());
}

#[test]
fn a_control_that_is_bound_to_a_mutable_reports_each_change_once_across_patches() {
    let vsync = Mutable::new(false);
    let view = || toggle("VSync", &State::from(&vsync)).on_change(|change| (change.new, change.source));
    let mut ui = drive(view());

    ui.click("VSync");
    assert!(vsync.get());
    vsync.set(false);
    ui.update(view());
    ui.rest();

    assert_eq!(ui.actions::<(bool, Source)>(), [(true, Source::Pointer), (false, Source::Code)]);
}
