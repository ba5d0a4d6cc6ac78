//! Turning motion off, and that it makes no difference to what input does.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;
use proptest::prelude::*;

use super::*;
use crate::support::*;

#[derive(Clone)]
struct Menu {
    pages: Pages<u8>,
    items: List<u8>,
    flag: State<bool>,
    open: State<bool>,
    tab: State<usize>,
}

impl Menu {
    fn new() -> Self {
        let (flag, open, tab) = Default::default();
        Self { pages: Pages::new(0), items: List::from_iter(0..30), flag, open, tab }
    }

    fn page(&self, number: u8) -> View {
        let motion = slide(Side::End).and(Motion::fade()).stagger(0.1);
        let row = move |n: &u8| {
            let grows = Transition::Animate(Animation::default());
            button(format!("Row {n}")).on_click(*n).transition(grows).enter_and_leave(motion).glide(SECOND)
        };
        let level = self.flag.map(|on| f32::from(*on));
        let first = column((
            toggle("Flag", &self.flag).offset(level.map(|level| Vec2::X * *level * 40.0).eased(SECOND)),
            progress(&level),
            when(&self.flag, move || button("Extra").on_click(100_u8).enter_and_leave(motion)),
            button(format!("Page {number}")).on_click_push(&self.pages, number + 1),
            dropdown(["Low", "High"], &State::new("Low")),
        ));
        let list = scroll(column(each(&self.items, |n| *n, row))).named("List");
        tabs(&self.tab, [tab("First", first.first_selected()), tab("Rows", list)]).into()
    }

    fn drive(&self, has_motion: bool) -> Driver {
        let motions = Motions { pages: slide(Side::End), tabs: fade(), popups: None, dialogs: Some(fade()) };
        let (menu, dialog) = (self.clone(), modal(&self.open, || button("OK").on_click_close()));
        let pages = page_stack(&self.pages, move |page| menu.page(*page));
        let mut ui = drive_in([400.0, 300.0], stack((pages, dialog)).motions(motions));
        ui.configure(|settings| settings.motion = has_motion);
        ui.rest();
        ui
    }

    fn act(&self, ui: &mut Driver, step: u8) {
        match step {
            0 => self.flag.update(|on| *on = !*on),
            1 => self.open.update(|open| *open = !*open),
            2 => _ = self.items.remove(0),
            3 => _ = self.items.move_item(0, 3),
            _ => ui.press([Up, Down, Down, Submit, Cancel, NextTab, End][usize::from(step) - 4]),
        }
        ui.step();
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn presses_do_the_same_with_motion_and_without_and_then_one_frame_is_the_last(
        steps in proptest::collection::vec((0..11_u8, 0.0..0.3), 40),
    ) {
        let [(with, mut moving), (without, mut still)] = [true, false].map(|has_motion| {
            let menu = Menu::new();
            (menu.clone(), menu.drive(has_motion))
        });
        for (step, seconds) in steps {
            with.act(&mut moving, step);
            without.act(&mut still, step);
            prop_assert_eq!(moving.selected_name(), still.selected_name());
            prop_assert_eq!(moving.actions::<u8>(), still.actions::<u8>());
            // Submit shows Pressed for a moment, which takes one more frame and is no motion.
            prop_assert!(still.next_frame().is_none_or(|wait| wait > 0.0) && !still.is_in_motion());
            [&mut moving, &mut still].into_iter().for_each(|ui| ui.advance(seconds));
        }
        let [moving, still] = [moving, still].map(|mut ui| {
            ui.rest();
            texts(&ui)
        });
        prop_assert_eq!(moving, still);
    }
}

#[test]
fn turning_it_off_ends_what_is_under_way() {
    let menu = Menu::new();
    let mut ui = menu.drive(true);
    menu.flag.set(true);
    menu.pages.push(1);
    menu.open.set(true);
    after(&mut ui, 0.3);
    assert_eq!(showing(&ui, "Flag").len(), 2);
    ui.configure(|settings| settings.motion = false);
    ui.step();
    assert_eq!((corner(&ui, "Flag")[0], opacity(&ui, "OK"), ui.next_frame()), (40.0, 100.0, None));
}

#[test]
fn with_it_off_a_view_neither_coasts_nor_springs_back() {
    let mut ui = drive(scroll(column(numbered(200))).named("View"));
    ui.configure(|settings| settings.motion = false);
    for (way, end) in [(100.0, 0.0), (-100.0, 300.0)] {
        ui.send([finger_down(1, [100.0, 350.0])]);
        for step in 1..=3 {
            ui.advance(0.02);
            ui.send([finger_moved(1, [100.0, 350.0 + way * step as f32])]);
        }
        ui.send([finger_up(1, [100.0, 350.0 + way * 3.0])]);
        assert_eq!((ui.get("View").scroll_offset(), ui.next_frame()), (Some([0.0, end]), None));
    }
}

#[test]
fn turning_it_off_ends_scrolling_looks_and_tweens_too() {
    let starts: [fn(&mut Driver); 3] = [
        |ui| ui.select("30"),
        |ui| ui.click("Flag"),
        |ui| {
            ui.send([finger_down(1, [100.0, 600.0])]);
            for step in 1..=3 {
                ui.advance(0.02);
                ui.send([finger_moved(1, [100.0, 600.0 - 100.0 * step as f32])]);
            }
            ui.send([finger_up(1, [100.0, 300.0])]);
        },
    ];
    for start in starts {
        let rows = column((toggle("Flag", &State::new(false)), numbered(200)));
        let mut ui =
            drive(scroll(rows).restyle(|theme| (theme.fade_seconds, theme.glide_seconds) = (5.0, 5.0)));
        start(&mut ui);
        ui.advance(0.02);
        assert_eq!(ui.next_frame(), Some(0.0));
        ui.configure(|settings| settings.motion = false);
        ui.step();
        assert_eq!(ui.next_frame(), None);
    }
}
