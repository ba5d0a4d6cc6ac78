use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::signal::SignalExt;
use futures::StreamExt;
use futures::executor::block_on;

use crate::support::{Wakes, old_and_new};

#[derive(Clone, Debug, Default, PartialEq)]
struct Settings {
    vsync: bool,
    audio: Audio,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Audio {
    volume: f32,
    muted: bool,
}

#[test]
fn off_on_off_within_one_frame_is_two_changes_with_their_old_values() {
    let vsync = State::new(false);
    let mut changes = vsync.changes();

    vsync.set(true);
    vsync.set_from(false, Source::Gamepad);

    let on = Change { old: false, new: true, source: Source::Code };
    assert_eq!(changes.drain(), [on, Change { old: true, new: false, source: Source::Gamepad }]);
}

#[test]
fn setting_an_equal_value_wakes_nobody() {
    let (name, (wakes, waker)) = (State::new("Ada".to_owned()), Wakes::new());
    let (mut signal, mut changes) = (name.signal(), name.changes());
    signal.poll_latest(&waker);

    name.set("Ada".to_owned());
    name.update(|_| ());

    assert_eq!((wakes.take(), changes.drain()), (0, vec![]));
}

#[test]
fn a_silent_write_reaches_signals_but_is_no_change() {
    let (volume, (wakes, waker)) = (State::new(1), Wakes::new());
    let (mut signal, mut changes) = (volume.signal(), volume.changes());
    signal.poll_latest(&waker);

    volume.set_without_notify(2);
    assert_eq!((wakes.take(), signal.poll_latest(&waker)), (1, Some(2)));

    volume.set(3);
    assert_eq!(old_and_new(&mut changes), [(2, 3)]);
}

#[test]
fn signals_and_streams_run_on_an_executor_and_end_with_the_state() {
    let volume = State::new(1);
    let (signal, changes) = (volume.signal().map(|volume| volume * 10), volume.changes());
    volume.set(2);
    volume.set(3);
    drop(volume);

    assert_eq!(block_on(signal.to_stream().collect::<Vec<_>>()), [30]);
    assert_eq!(block_on(changes.map(|change| change.new).collect::<Vec<_>>()), [2, 3]);
}

#[test]
fn each_lens_reports_only_its_own_field() {
    let settings = State::new(Settings::default());
    let (vsync, volume) = (lens!(settings, vsync), lens!(settings, audio.volume));
    let (mut vsyncs, mut volumes, mut wholes) = (vsync.changes(), volume.changes(), settings.changes());

    volume.set(0.5);
    settings.update(|settings| (settings.vsync, settings.audio.muted) = (true, true));

    assert_eq!(old_and_new(&mut vsyncs), [(false, true)]);
    assert_eq!(old_and_new(&mut volumes), [(0.0, 0.5)]);
    assert_eq!(wholes.drain().len(), 2);
    assert_eq!(settings.get(), Settings { vsync: true, audio: Audio { volume: 0.5, muted: true } });
}

#[test]
fn a_value_derived_from_several_states_changes_once_for_each_write_that_matters() {
    let (gold, price) = (State::new(30), State::new(50));
    let mut affordable = combine((&gold, &price), |(gold, price)| gold >= price).changes();

    gold.set(40);
    gold.set(60);
    price.set(70);

    assert_eq!(old_and_new(&mut affordable), [(false, true), (true, false)]);
}

#[test]
fn a_stack_of_diamonds_takes_no_exponential_time() {
    let base = State::new(1_u64);
    let top = (0..60).fold(base.read_only(), |below, _| combine((&below, &below), |(a, b)| a + b));
    let mut changes = top.changes();
    base.set(2);
    assert_eq!(old_and_new(&mut changes), [(1 << 60, 1 << 61)]);
}

#[test]
fn nan_over_nan_is_no_change_alone_or_through_a_lens() {
    let (plain, optional, settings) =
        (State::new(0.0_f32), State::new(None), State::new(Settings::default()));
    let (mut plains, mut optionals, mut wholes) = (plain.changes(), optional.changes(), settings.changes());
    for _ in 0..3 {
        plain.set(f32::NAN);
        optional.set(Some(f64::NAN));
        lens!(settings, audio.volume).set(f32::NAN);
        lens!(settings, vsync).set(false);
    }
    assert_eq!((plains.drain().len(), optionals.drain().len(), wholes.drain().len()), (1, 1, 1));
}

#[test]
fn a_struct_that_holds_nan_loses_no_edit_and_its_other_fields_hear_only_their_own() {
    let settings = State::new(Settings { vsync: false, audio: Audio { volume: f32::NAN, muted: false } });
    let (mut volumes, mut vsyncs) =
        (lens!(settings, audio.volume).changes(), lens!(settings, vsync).changes());
    let mut wholes = settings.changes();

    lens!(settings, vsync).set(true);
    settings.update(|settings| settings.audio.muted = true);
    assert_eq!(wholes.drain().len(), 2, "NaN in one field must not hide a change in another");

    settings.set(settings.get());
    assert_eq!(wholes.drain().len(), 1, "it cannot be told from an edit");
    assert_eq!((volumes.drain(), old_and_new(&mut vsyncs)), (vec![], vec![(false, true)]));
}

#[test]
fn a_value_that_is_being_read_stays_as_it_was_through_any_number_of_writes() {
    let pair = State::new((0, 0));
    let (first, _changes) = (lens!(pair, 0), pair.changes());
    for round in 1..4 {
        pair.with(|seen| {
            let before = *seen;
            (1..5).for_each(|step| (first.set(round * 10 + step), pair.set((step, round))).0);
            assert_eq!((*seen, pair.get()), (before, (4, round)));
        });
    }
}

#[test]
fn writing_a_field_of_a_large_plain_struct_allocates_no_copy_of_it() {
    let (game, listeners) = (State::new((0, [0_u8; 4096])), Listeners::new());
    let ticks = lens!(game, 0);
    listeners.on_change(&ticks, |_| ()).keep();
    let write = |tick| (ticks.set(tick), listeners.flush()).0;
    (1..10).for_each(write);
    let allocated = allocation_counter::measure(|| (10..20).for_each(write));
    assert!(allocated.bytes_total < 4096, "{allocated:?}");
}

#[test]
fn a_subscriber_that_never_reads_is_told_that_it_overflowed_and_still_chains() {
    let count = State::new(0);
    let mut changes = count.changes_bounded(2);
    (1..=100).for_each(|new| count.set(new));

    let heard = changes.drain();
    assert_eq!(heard[1], Change { old: 1, new: 2, source: Source::Code });
    assert_eq!(heard[2..], [Change { old: 2, new: 100, source: Source::Overflow }]);
    assert_eq!(changes.missed(), 97);

    count.set(101);
    assert_eq!(changes.drain(), [Change { old: 100, new: 101, source: Source::Code }]);
}

#[test]
fn states_and_lists_are_saved_as_their_contents() {
    let saved = serde_json::to_string(&(State::new(7), List::from(["a".to_owned()]))).unwrap();
    assert_eq!(saved, r#"[7,["a"]]"#);

    let (volume, names): (State<u8>, List<String>) = serde_json::from_str(&saved).unwrap();
    assert_eq!((volume.get(), names.get(0)), (7, Some("a".to_owned())));
}

#[test]
fn every_kind_of_number_is_kept_exactly() {
    fn assert_kept<T: egui_reticle::reactive::Value>([old, new]: [T; 2]) {
        let state = State::new(old.clone());
        let mut changes = state.changes();
        state.set(new.clone());
        assert_eq!((old_and_new(&mut changes), state.get()), (vec![(old, new.clone())], new));
    }
    macro_rules! extremes {
        ($($number:ty)+) => { $(assert_kept([<$number>::MIN, <$number>::MAX]);)+ };
    }
    extremes!(u8 u16 u32 u64 u128 usize i8 i32 i64 f32 f64);
}

#[test]
fn folded_changes_that_end_where_they_began_are_counted_and_not_reported() {
    let settings = State::new(Settings::default());
    for switch in [State::new(false), lens!(settings, vsync)] {
        let mut changes = switch.changes_bounded(1);
        [true, false, true].into_iter().for_each(|on| switch.set(on));
        assert_eq!((old_and_new(&mut changes), changes.missed()), (vec![(false, true)], 1));
    }
}

#[test]
fn a_subscriber_to_a_field_keeps_no_version_of_the_whole() {
    let token = std::sync::Arc::new(());
    let game = State::new((0, token.clone()));
    let mut ticks = lens!(game, 0).changes();
    (1..=1000).for_each(|tick| game.update(|game| game.0 = tick));
    assert_eq!((std::sync::Arc::strong_count(&token), ticks.drain().len()), (2, 1000));
}
