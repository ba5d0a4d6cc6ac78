use std::sync::mpsc;

use egui_reticle::prelude::*;
use egui_reticle::{Input, InputModule, ModuleCx, PadFamily, PadId};

use crate::support::*;

#[test]
fn submit_down_submit_in_one_frame_reaches_the_list_that_the_first_opened() {
    let quality = State::new("Low");
    let mut ui = drive(dropdown(["Low", "High"], &quality).first_selected());
    ui.send([Nav::Submit, Nav::Down, Nav::Submit].map(|command| Input::Command(command, Source::Keyboard)));
    assert_eq!(quality.get(), "High");
}

#[test]
fn no_input_is_dropped_when_the_device_changes_and_each_change_names_its_source() {
    let on = State::new(false);
    let mut ui = drive(toggle("VSync", &on).first_selected().on_change(|change| change.source));
    let mut devices = ui.device().changes();

    ui.pad(PadButton::South);
    ui.touch("VSync");
    ui.key(Key::Space);
    ui.click("VSync");
    on.set(true);
    ui.step();

    use Source::*;
    assert_eq!(ui.actions::<Source>(), [Gamepad, Pointer, Keyboard, Pointer, Code]);
    let used = Vec::from_iter(devices.drain().into_iter().map(|change| change.new));
    assert_eq!(used, [Device::Gamepad(PadFamily::Generic), Device::Touch, Device::Keyboard, Device::Mouse]);
}

#[test]
fn each_device_and_navigation_as_a_whole_can_be_switched_off() {
    type Switch = fn(&mut egui_reticle::Settings);
    let switches: [(Switch, [usize; 3]); 4] = [
        (|settings| settings.pointer = false, [0, 1, 1]),
        (|settings| settings.keyboard = false, [1, 0, 1]),
        (|settings| settings.gamepad = false, [1, 1, 0]),
        (|settings| settings.navigation = false, [1, 0, 0]),
    ];
    for (switch_off, expected) in switches {
        let mut ui = drive(button("Play").first_selected().on_click(()));
        ui.configure(switch_off);
        let gestures: [fn(&mut egui_reticle::testing::Driver); 3] =
            [|ui| ui.click("Play"), |ui| ui.key(Key::Enter), |ui| ui.pad(PadButton::South)];
        let activations = gestures.map(|gesture| {
            gesture(&mut ui);
            ui.actions::<()>().len()
        });
        assert_eq!(activations, expected);
    }
}

#[test]
fn a_module_of_the_apps_own_drives_the_screen_while_it_is_on() {
    struct Remote(mpsc::Receiver<Input>);
    impl InputModule for Remote {
        fn poll(&mut self, cx: &mut ModuleCx) {
            self.0.try_iter().for_each(|input| _ = cx.send(input));
        }
    }
    let ((remote, inputs), mut ui) = (mpsc::channel(), drive(column(numbered(9)).first_selected()));
    let is_on = ui.add_module(Remote(inputs));

    remote.send(Input::PadDown(PadId(9), PadButton::Down)).unwrap();
    ui.step();
    assert_eq!(ui.selected_name(), Some("1"));

    is_on.set(false);
    remote.send(Input::Command(Nav::Down, Source::Gamepad)).unwrap();
    ui.rest();
    assert_eq!(ui.selected_name(), Some("1"), "neither the held button nor the new command counts");
}

#[test]
fn the_selected_control_sees_a_move_first_and_may_use_it_up() {
    let greedy = button("Dial").first_selected().on(EventKind::Move, |cx, event| match event {
        Event::Move(Direction::Right) => cx.emit("turned"),
        _ => cx.pass(),
    });
    let mut ui = drive(grid((greedy, numbered(3))).columns(2));
    assert_eq!(walk(&mut ui, [Nav::Right, Nav::Down]), ["Dial", "1"]);
    assert_eq!(ui.actions::<&str>(), ["turned"]);
}

#[test]
fn an_action_bubbles_to_an_ancestor_that_takes_its_type_and_the_rest_come_back() {
    let buttons = (button("Number").on_click(7), button("Word").on_click("word"));
    let mut ui = drive(column(column(buttons).on_action(|cx, number: &i32| cx.emit(number * 2))));
    ui.click("Number");
    ui.click("Word");
    assert_eq!((ui.actions::<i32>(), ui.actions::<&str>()), (vec![14], vec!["word"]));
}

#[test]
fn a_command_that_nothing_uses_comes_back_and_a_screen_wide_handler_hears_from_anywhere() {
    const MAP: Nav = Nav::App("map");
    let mut ui =
        drive(column((button("Play").first_selected(), label("Map").screen_wide().on_command(MAP, "map"))));
    ui.bindings().update(|bindings| *bindings = bindings.clone().with(MAP, Key::M));
    ui.key(Key::M);
    ui.key(Key::Escape);
    assert_eq!(
        (ui.actions::<&str>(), ui.actions::<Unhandled>()),
        (vec!["map"], vec![Unhandled(Nav::Cancel)])
    );
}

#[test]
fn a_modules_commands_set_the_device_and_wait_for_the_windows_focus() {
    let mut ui = drive(scroll(column(numbered(50))).first_selected());
    ui.send([Input::PadConnected(PadId(0), PadFamily::Xbox)]);
    ui.hover("0");
    ui.press(Nav::Down);
    assert_eq!(ui.device().get(), Device::Gamepad(PadFamily::Xbox));
    ui.wheel([0.0, -1.0]);
    assert_eq!(ui.device().get(), Device::Mouse);

    ui.send([Input::WindowFocus(true), Input::WindowFocus(false)]);
    ui.send([Source::Gamepad, Source::Keyboard].map(|source| Input::Command(Nav::Down, source)));
    assert_eq!(ui.selected_name(), Some("1"));
}
