//! Two players use every control at once, while the data changes under them.

use egui_reticle::Stick;
use proptest::prelude::*;

use super::*;
use crate::support::*;

const HOLD_SECONDS: f64 = 0.6;
const COMMANDS: [Nav; 9] =
    [Nav::Left, Nav::Right, Nav::Up, Nav::Down, Nav::Submit, Nav::Submit, Nav::Cancel, SCRAP, SCRAP];

#[derive(Clone, Default)]
struct Game {
    items: List<u32>,
    news: List<u32>,
    is_open: State<bool>,
    is_carried: State<bool>,
}

impl Game {
    fn view(&self) -> View {
        let game = self.clone();
        let tile = move |&onto: &u32, _: &_| {
            let items = game.items.clone();
            let tile = button(format!("Item {onto}")).tooltip("Tip").draggable(onto);
            tile.report_carried(&game.is_carried).on_drop(move |_, item: &u32| {
                let [from, to] = [*item, onto].map(|it| items.position(|other| *other == it));
                items.move_item(from.expect("a removed item was dropped"), to.unwrap()).unwrap();
            })
        };
        let wheel = || radial_menu(vec![1, 2, 3], |n| label(n.to_string()).on_click_close());
        column((
            virtual_grid(&self.items, tile).keyed_by(|item| *item).cell(80.0).grow(),
            prompt(SCRAP, "Scrap").hold_to_confirm(HOLD_SECONDS as f32),
            toasts(&self.news, |n| label(n.to_string())).seconds(0.5),
            modal(&self.is_open, wheel),
        ))
        .on_command(SCRAP, "scrap")
        .into()
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn nothing_is_confirmed_early_sticks_or_keeps_the_screen_awake(
        steps in prop::collection::vec((0_usize..2, 0..16, 0_usize..1000), 0..120),
    ) {
        let game = Game { items: (0..60).collect(), ..Game::default() };
        let (mut ui, _) = drive_with_two(game.view());
        ui.resize([400.0, 300.0]);
        let feedback = ui.feedback();
        let mut held_since = [None; 2];
        for (number, (player, kind, n)) in (100..).zip(steps) {
            let (command, at) = (COMMANDS[n % COMMANDS.len()], pos2((n * 7 % 400) as f32, (n % 250) as f32));
            ui.play_as(Seat::ALL[player]);
            match kind {
                0..=3 => ui.hold(command),
                4..=6 => ui.let_go(command),
                7 | 8 => ui.advance(n as f64 / 1000.0),
                9 => ui.move_mouse(at),
                10 if n % 2 == 0 => ui.send([finger_down(0, at)]),
                10 => ui.send([finger_up(0, at)]),
                11 => ui.tilt(Stick::Left, Vec2::angled(n as f32) * (n % 2) as f32),
                12 if n % 2 == 0 => _ = game.items.remove(n % 12),
                12 => _ = game.items.insert(n % 12, number),
                13 => game.is_open.set(n % 3 == 0),
                14 => game.news.push(number),
                _ => ui.update(game.view()),
            }
            if command == SCRAP && kind <= 6 {
                held_since[player] = (kind <= 3).then(|| ui.now());
            }
            ui.step();
            for (seat, _) in Vec::from_iter(ui.output().drain_by_seat::<&str>()) {
                let since = held_since[seat.unwrap().index()].take();
                prop_assert!(since.is_some_and(|since| ui.now() - since >= HOLD_SECONDS - 1e-6));
            }
            let carried = [ONE, TWO].map(|seat| ui.carried_by(seat));
            prop_assert!(carried[0].is_none() || carried[0] != carried[1]);
            prop_assert!(carried.iter().flatten().all(|id| ui.node(*id).is_some() && game.is_carried.get()));
            prop_assert!(count_of(&ui, Role::Tooltip) <= 2 && ui.errors().is_empty());
            prop_assert!(feedback.try_iter().all(|it| it.pad.is_none_or(|pad| pad.0 == it.seat.index())));
        }
        game.is_open.set(false);
        ui.send([egui_reticle::Input::Interrupted]);
        [ONE, TWO].into_iter().for_each(|seat| ui.play_as(seat).press(Nav::Cancel));
        ui.rest();
        prop_assert!(!game.is_carried.get() && game.news.is_empty() && count_of(&ui, Role::Status) == 0);
    }
}
