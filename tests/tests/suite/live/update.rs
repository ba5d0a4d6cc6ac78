//! Describing a whole screen afresh.

use egui_reticle::prelude::*;
use egui_reticle_tests::stage::Stage;

use crate::support::*;

#[derive(Clone, Default)]
struct Game {
    name: String,
    volume: u8,
    bag: Vec<&'static str>,
}

enum Action {
    Rename(Change<String>),
    Volume(Change<u8>),
}

impl Game {
    fn view(&self) -> View {
        column((
            text_field(&State::new(self.name.clone()))
                .label("Name")
                .live()
                .on_change(Action::Rename)
                .first_selected(),
            slider(0..=9, &State::new(self.volume)).label("Volume").on_change(Action::Volume),
            each(self.bag.clone(), |item| *item, |item| button(*item)),
        ))
        .into()
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Rename(change) => self.name = change.new,
            Action::Volume(change) => self.volume = change.new.min(2),
        }
    }
}

#[test]
fn plain_data_rules_the_screen_and_the_selection_follows_its_item() {
    let mut game = Game { bag: vec!["Rope", "Lamp"], ..Game::default() };
    let mut ui = drive(game.view());
    for command in [Nav::Down, Nav::Right, Nav::Right, Nav::Right, Nav::Down] {
        ui.press(command);
        ui.actions().into_iter().for_each(|action| game.apply(action));
        ui.update(game.view());
    }
    game.bag = vec!["Map", "Lamp", "Rope"];
    ui.update(game.view());
    assert_eq!((ui.value("Volume").as_str(), ui.selected_name()), ("2", Some("Rope")));
    assert_eq!(walk(&mut ui, [Nav::Up; 2]), ["Lamp", "Map"]);
}

#[test]
fn a_game_loop_that_describes_the_screen_in_each_frame_loses_no_letter_and_comes_to_rest() {
    let (mut game, mut stage) = (Game::default(), Stage::new([800.0, 600.0]));
    let mut screen = Screen::new(game.view());
    let mut frame = |stage: &mut Stage| {
        let show = |ui: &mut egui::Ui| {
            screen.update(game.view());
            screen.show(ui).drain().for_each(|action| game.apply(action));
        };
        stage.frame(show).wants_another()
    };
    (0..3).for_each(|_| _ = frame(&mut stage));
    stage.tap(egui::Key::Enter);
    for letter in ["", "S", "t", "e", "v", "e"] {
        stage.events.extend((!letter.is_empty()).then(|| egui::Event::Text(letter.to_owned())));
        frame(&mut stage);
    }
    stage.tap(egui::Key::Enter);
    (0..30).for_each(|_| _ = frame(&mut stage));
    assert!(!frame(&mut stage));
    assert_eq!(game.name, "Steve");
}

#[test]
fn the_same_description_builds_and_removes_nothing() {
    let view = || {
        column((
            Game::default().view(),
            dropdown([1, 2], &State::new(1)),
            virtual_list(99, |n, _| label(n.to_string())),
        ))
    };
    let mut ui = drive(view());
    let before = ui.stats();
    ui.update(view());
    assert_eq!(
        (ui.stats().mounted, ui.stats().removed, ui.next_frame()),
        (before.mounted, before.removed, None)
    );
}

#[test]
fn a_dialog_opens_and_closes_with_the_description() {
    let view =
        |asks: bool| column((button("Quit").first_selected(), modal(&State::new(asks), || button("Yes"))));
    let mut ui = drive(view(false));
    let selected = [true, true, false, false].map(|asks| {
        ui.update(view(asks));
        ui.advance(0.1);
        ui.selected_name().unwrap().to_owned()
    });
    assert_eq!(selected, ["Yes", "Yes", "Quit", "Quit"]);
    ui.update(view(false));
    assert_eq!(texts(&ui), ["Quit"]);
}

#[test]
fn a_node_whose_widget_changes_is_replaced_and_the_selection_takes_its_place() {
    let mut ui = drive(column((button("A"), button("B").first_selected(), button("C"))));
    ui.update(column((button("A"), toggle("On", &State::new(true)), button("C"))));
    assert_eq!((texts(&ui).concat().as_str(), ui.selected_name()), ("AOnC", Some("On")));
}
