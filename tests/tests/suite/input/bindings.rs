use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{BindingConflict, BindingProblem, Input, KeyOrButton, PadId, SavedBindings};
use proptest::prelude::*;

use crate::support::*;

const MAP: Nav = Nav::App("map");

fn defaults() -> Bindings {
    Bindings::default().with(MAP, Key::M)
}

fn load(json: &str) -> (Bindings, Vec<String>) {
    let (bindings, problems) = defaults().load(&serde_json::from_str(json).unwrap());
    (bindings, problems.iter().map(BindingProblem::to_string).collect())
}

#[test]
fn bindings_come_back_from_a_save_as_they_were() {
    let mut bindings = defaults().with(Nav::Down, Key::S);
    bindings.rebind(MAP, PadButton::North).unwrap();
    bindings.unbind(Key::Tab);
    bindings.swap_confirm_and_cancel = true;
    assert_eq!(load(&serde_json::to_string(&bindings.save()).unwrap()), (bindings, vec![]));
}

/// What players have stored must always load.
#[test]
fn format_version_1_is_read() {
    let (bindings, problems) = load(
        r#"{"version": 1, "swap_confirm_and_cancel": true,
            "commands": {"submit": ["key:X", "pad:South"], "app:map": ["key:7", "pad:LeftStick"], "next_tab": []}}"#,
    );
    let inputs: [KeyOrButton; 6] = [
        Key::X.into(),
        PadButton::South.into(),
        Key::Num7.into(),
        Key::Enter.into(),
        Key::E.into(),
        Key::Up.into(),
    ];
    let commands = [Some(Nav::Submit), Some(Nav::Cancel), Some(MAP), None, None, Some(Nav::Up)];
    assert_eq!((inputs.map(|input| bindings.command_for(input)), problems), (commands, vec![]));
}

#[test]
fn an_unknown_key_or_command_is_named_and_the_rest_is_kept() {
    let (bindings, problems) = load(
        r#"{"version": 1, "commands": {"app:dance": ["key:D"], "cancel": ["key:Hyper", "pad:West"], "up": [" KEY: w"]}}"#,
    );
    assert_eq!(
        problems,
        [
            r#"unknown command "app:dance""#,
            r#"unknown key or button "key:Hyper" for "cancel""#,
            r#""up" had no key or no pad button; gave it "pad:Up""#
        ]
    );
    assert_eq!(bindings.command_for(PadButton::West), Some(Nav::Cancel));
    assert_eq!(bindings.command_for(Key::Escape), Some(Nav::Cancel), "Cancel must not be left with no key");
    assert_eq!(bindings.command_for(Key::W), Some(Nav::Up));
}

#[test]
fn a_newer_version_and_a_key_bound_twice_are_named() {
    let (bindings, problems) =
        load(r#"{"version": 2, "commands": {"down": ["key:S"], "up": ["key:S"]}, "later": 1}"#);
    assert!(
        problems[0].contains("version 2") && problems[1].contains(r#"both "down" and "up""#),
        "{problems:?}"
    );
    assert_eq!([Key::S, Key::Up].map(|key| bindings.command_for(key)), [Some(Nav::Down), Some(Nav::Up)]);
    assert_eq!(defaults().load(&SavedBindings::default()).0, defaults());
}

#[test]
fn swapping_confirm_and_cancel_changes_the_pad_and_not_the_keys() {
    let mut ui = drive(button("Play").first_selected().on_click(()));
    ui.bindings().update(|bindings| bindings.swap_confirm_and_cancel = true);
    ui.pad(PadButton::South);
    assert_eq!((ui.actions::<()>().len(), ui.actions::<Unhandled>()), (0, vec![Unhandled(Nav::Cancel)]));
    ui.pad(PadButton::East);
    ui.key(Key::Enter);
    assert_eq!(ui.actions::<()>().len(), 2);
}

fn rebinding() -> (Driver, State<Bindings>) {
    let bindings = State::new(defaults());
    let rows = (rebind_button("Button", MAP, &bindings).first_selected(), rebind_key("Key", MAP, &bindings));
    let mut ui = drive(column(rows));
    ui.use_bindings(&bindings);
    (ui, bindings)
}

#[test]
fn a_captured_button_is_bound_and_does_nothing_else() {
    let (mut ui, bindings) = rebinding();
    ui.pad(PadButton::South);
    assert_eq!(ui.value("Button"), "Press a button");
    ui.pad(PadButton::North);
    assert_eq!(
        (bindings.get().command_for(PadButton::North), ui.actions::<Unhandled>()),
        (Some(MAP), vec![])
    );

    ui.pad(PadButton::North);
    assert_eq!((ui.actions::<Unhandled>(), ui.value("Button")), (vec![Unhandled(MAP)], "North".into()));
}

#[test]
fn a_conflict_is_shown_reported_and_changes_nothing() {
    let (mut ui, bindings) = rebinding();
    ui.click("Key");
    ui.key(Key::Up);

    let conflict = BindingConflict { input: Key::Up.into(), wanted_by: MAP, used_by: Nav::Up };
    assert_eq!((ui.actions::<BindingConflict>(), ui.value("Key")), (vec![conflict], "Used by up".into()));
    assert_eq!((bindings.get(), ui.selected_name()), (defaults(), Some("Key")));
    ui.rest();
    assert_eq!(ui.value("Key"), "M");
}

#[test]
fn waiting_for_a_key_ends_with_cancel_a_pad_button_or_by_itself() {
    let (mut ui, bindings) = rebinding();
    ui.press([Nav::Down, Nav::Submit]);
    ui.pad(PadButton::East);
    assert_eq!(ui.value("Key"), "M");

    ui.press(Nav::Submit);
    ui.key(Key::Escape);
    assert_eq!((ui.value("Key"), ui.actions::<BindingConflict>()), ("M".into(), vec![]));

    ui.press(Nav::Submit);
    ui.rest();
    ui.key(Key::K);
    assert_eq!(bindings.get(), defaults());
}

#[test]
fn a_press_that_two_devices_report_counts_once_while_rebinding() {
    let bindings = State::new(defaults());
    let page = column(rebind_button("Map", MAP, &bindings)).first_selected();
    let mut ui = drive(page.on_command(Nav::Cancel, "leave").on_command(MAP, "map"));
    ui.use_bindings(&bindings);
    let mut press_twice = |button| {
        ui.advance(1.0);
        ui.send([0, 1].map(|pad| Input::PadDown(PadId(pad), button)));
        ui.value("Map")
    };
    let buttons = [PadButton::South, PadButton::East, PadButton::South, PadButton::North];
    assert_eq!(buttons.map(&mut press_twice), ["Press a button", "", "Press a button", "North"]);
    assert_eq!(ui.actions::<&str>(), [""; 0]);
}

#[test]
fn the_back_prompt_ends_a_wait_and_only_then_leaves() {
    let page = column((rebind_key("Map", MAP, &State::new(defaults())), prompt(Nav::Cancel, "Back")));
    let mut ui = drive(page.on_command(Nav::Cancel, "leave"));
    ui.click("Map");
    ui.click("Back");
    assert!(ui.value("Map") == "M" && ui.actions::<&str>().is_empty());
    ui.click("Back");
    assert_eq!(ui.actions::<&str>(), ["leave"]);
}

const ESSENTIAL: [Nav; 6] = [Nav::Submit, Nav::Cancel, Nav::Left, Nav::Right, Nav::Up, Nav::Down];

fn locks_out(bindings: &Bindings) -> bool {
    let lacks = |command, pad| bindings.inputs_for(command).all(|input| input.is_button() != pad);
    ESSENTIAL.into_iter().any(|command| lacks(command, true) || lacks(command, false))
}

#[test]
fn a_file_that_locks_the_player_out_is_repaired_and_reported() {
    let gave = |command, input| format!("{command:?} had no key or no pad button; gave it {input:?}");
    for (commands, expected) in [
        (r#""submit": ["key:Enter"]"#, vec![gave("submit", "pad:South")]),
        (r#""up": []"#, vec![gave("up", "key:Up"), gave("up", "pad:Up")]),
        (r#""submit": ["pad:South"], "app:map": ["key:Enter"]"#, vec![gave("submit", "key:Space")]),
        (
            r#""cancel": ["key:Escape", "pad:East", "pad:South"]"#,
            vec![gave("submit", "pad:South") + r#", which "cancel" had"#],
        ),
        (
            r#""cancel": ["key:Escape", "pad:South"], "submit": ["key:Enter"]"#,
            vec![gave("submit", "pad:South") + r#", which "cancel" had"#, gave("cancel", "pad:East")],
        ),
    ] {
        let (bindings, problems) = load(&format!(r#"{{"version": 1, "commands": {{{commands}}}}}"#));
        assert_eq!((locks_out(&bindings), problems), (false, expected));
    }
}

#[test]
fn a_device_that_the_defaults_leave_out_is_not_repaired() {
    let mut no_pad = defaults();
    PadButton::ALL.iter().for_each(|button| no_pad.unbind(*button));
    assert_eq!(no_pad.load(&no_pad.save()), (no_pad, vec![]));
}

#[test]
fn a_new_command_whose_default_is_taken_is_reported() {
    let mut old = Bindings::default();
    old.rebind(Nav::NextTab, Key::M).unwrap();
    let (bindings, problems) = load(&serde_json::to_string(&old.save()).unwrap());
    assert_eq!(problems, [r#""app:map" does not get its default "key:M", which is bound to "next_tab""#]);
    assert_eq!(bindings.command_for(Key::M), Some(Nav::NextTab));
}

fn assignments() -> impl Strategy<Value = Vec<(Nav, KeyOrButton)>> {
    let commands = [&ESSENTIAL[..], &[MAP, Nav::NextTab, Nav::Previous]].concat();
    let inputs =
        Vec::from_iter(commands.iter().flat_map(|command| Vec::from_iter(defaults().inputs_for(*command))));
    let inputs = [inputs, vec![Key::K.into(), PadButton::North.into()]].concat();
    prop::collection::vec((prop::sample::select(commands), prop::sample::select(inputs)), 0..12)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_saved_file_loads_whole_unless_it_locks_the_player_out(assignments in assignments(), swapped: bool) {
        let mut saved = assignments.into_iter().fold(defaults(), |all, (command, input)| all.with(command, input));
        saved.swap_confirm_and_cancel = swapped;
        let (loaded, problems) = defaults().load(&saved.save());
        prop_assert!(!locks_out(&loaded));
        prop_assert_eq!([loaded == saved, problems.is_empty()], [!locks_out(&saved); 2]);
    }

    #[test]
    fn no_swap_locks_the_player_out(assignments in assignments(), swapped: bool) {
        let mut bindings = defaults();
        bindings.swap_confirm_and_cancel = swapped;
        for (command, input) in assignments {
            let before = bindings.clone();
            match bindings.swap(command, input) {
                Ok(()) => prop_assert_eq!(bindings.command_for(input), Some(command)),
                Err(_) => prop_assert_eq!(&bindings, &before),
            }
            prop_assert!(!locks_out(&bindings));
        }
    }
}

fn controls_page(bindings: &State<Bindings>) -> View {
    let rows = (
        rebind_button("Confirm", Nav::Submit, bindings).first_selected(),
        rebind_button("Go back", Nav::Cancel, bindings),
        rebind_key("Map", MAP, bindings),
        rebind_button("", MAP, bindings).named("Map button"),
        rebind_key("Next page", Nav::NextTab, bindings),
    );
    column(rows).on_command(Nav::Cancel, "leave").into()
}

fn controls() -> (Driver, State<Bindings>) {
    let bindings = State::new(defaults());
    let mut ui = drive(controls_page(&bindings));
    ui.use_bindings(&bindings);
    (ui, bindings)
}

#[test]
fn a_conflict_names_the_other_command_by_its_label_and_offers_to_swap() {
    let accepts: [fn(&mut Driver); 2] = [|ui| ui.key(Key::Enter), |ui| ui.click("Swap")];
    for accept in accepts {
        let (mut ui, bindings) = controls();
        ui.click("Map");
        ui.key(Key::E);
        ui.update(controls_page(&bindings));
        assert_eq!([ui.value("Map"), ui.value("Swap")], ["Used by Next page", "Enter"]);
        assert_eq!(bindings.get(), defaults());
        ui.advance(0.5);
        accept(&mut ui);
        assert_eq!([ui.value("Map"), ui.value("Next page")], ["E", "M"]);
        assert!(!ui.shows("Swap"));
    }
}

#[test]
fn the_cancel_button_can_be_taken_and_a_second_press_of_it_backs_out() {
    use PadButton::{East, South};
    for (answer, expected) in [(South, ["East", "South"]), (East, ["South", "East"])] {
        let (mut ui, _) = controls();
        ui.pad(South);
        ui.pad(East);
        assert_eq!(ui.value("Confirm"), "Used by Go back");
        ui.pad(answer);
        assert_eq!([ui.value("Confirm"), ui.value("Go back")], expected);
        assert_eq!(ui.actions::<&str>(), [""; 0]);
    }
}

#[test]
fn no_swap_is_offered_that_would_leave_an_essential_command_with_nothing() {
    let (mut ui, bindings) = controls();
    ui.click("Map button");
    ui.pad(PadButton::South);
    assert!(ui.value("Map button") == "Used by Confirm" && !ui.shows("Swap"));
    ui.pad(PadButton::South);
    assert_eq!((ui.value("Map button"), bindings.get()), ("Press a button".into(), defaults()));
}

#[test]
fn a_binding_is_cleared_by_its_own_input_or_by_backspace_unless_it_is_essential() {
    let (mut ui, bindings) = controls();
    ui.pad(PadButton::South);
    assert!(!ui.shows("Clear"));
    ui.pad(PadButton::South);
    ui.key(Key::Backspace);
    assert!(!ui.shows("Clear") && bindings.get() == defaults());

    ui.click("Map");
    assert_eq!(ui.value("Clear"), "M");
    ui.key(Key::M);
    assert_eq!((ui.value("Clear"), bindings.get()), ("Enter".into(), defaults()));
    ui.key(Key::Enter);
    ui.select("Next page");
    ui.key(Key::Backspace);
    ui.key(Key::Enter);
    let left = [MAP, Nav::NextTab].map(|command| Vec::from_iter(bindings.get().inputs_for(command)));
    assert_eq!(left, [vec![], vec![PadButton::RightBumper.into()]]);
}
