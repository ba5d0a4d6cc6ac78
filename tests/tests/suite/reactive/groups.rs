use egui_reticle::prelude::*;

use crate::support::{Heard, old_and_new};

#[test]
fn the_old_member_goes_off_first_whichever_was_listened_to_first() {
    let (group, listeners, heard) = (ToggleGroup::new(Some('a')), Listeners::new(), Heard::new());
    for key in ['b', 'a'] {
        let ear = heard.ear();
        listeners.on_change(&group.member(key), move |change| ear((key, change.new))).keep();
    }
    group.member('b').set(true);
    group.member('a').set(true);
    listeners.flush();

    assert_eq!(heard.take(), [('a', false), ('b', true), ('b', false), ('a', true)]);
}

#[test]
fn no_observer_sees_two_on_or_none_even_from_another_thread() {
    let group = ToggleGroup::new(Some(0));
    let members = Vec::from_iter((0..3).map(|key| group.member(key)));
    let count = combine(members.clone(), |on| on.into_iter().filter(|on| *on).count());
    let mut counts = count.changes();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| members.iter().cycle().take(20_000).for_each(|member| member.set(true)));
        while !writer.is_finished() {
            assert_eq!(count.get(), 1);
        }
    });
    assert_eq!(counts.drain(), []);
}

#[test]
fn the_one_that_is_on_goes_off_only_where_that_is_allowed() {
    for (allowed, after) in [(false, Some('a')), (true, None)] {
        let group = ToggleGroup::new(Some('a')).allow_switch_off(allowed);
        group.member('b').set(false);
        assert_eq!(group.get(), Some('a'));
        group.member('a').set(false);
        assert_eq!(group.get(), after);
    }
}

#[test]
fn a_member_that_comes_back_finds_its_key_still_on() {
    let group = ToggleGroup::new(None);
    group.member("late").set(true);
    assert_eq!((group.member("late").get(), group.member("other").get()), (true, false));
}

#[test]
fn members_of_a_multiple_choice_are_independent() {
    let chosen = MultiChoice::new(["maps"]);
    let (mut maps, before) = (chosen.member("maps").changes(), chosen.get());

    chosen.member("music").set(true);
    chosen.member("maps").set(false);

    assert_eq!(old_and_new(&mut maps), [(true, false)]);
    assert_eq!([before, chosen.get()].map(Vec::from_iter), [["maps"], ["music"]]);
}
