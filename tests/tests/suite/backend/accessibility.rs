use egui::accesskit::{Action, ActionData, ActionRequest, Toggled};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use egui_reticle::prelude::*;

use super::app::App;
use crate::support::numbered;

fn harness(content: impl Into<View>) -> Harness<'static, (Screen, bool)> {
    let show = |ui: &mut egui::Ui, (screen, checked): &mut (Screen, bool)| {
        screen.show_with(ui, |_, ui| _ = ui.checkbox(checked, "Plain"));
    };
    let mut harness =
        Harness::builder().with_max_steps(60).build_ui_state(show, (Screen::new(content), false));
    harness.run();
    harness
}

fn ask(harness: &mut Harness<'_, (Screen, bool)>, label: &str, action: Action, data: Option<ActionData>) {
    let (target_node, target_tree) = harness.get_by_label(label).accesskit_node().locate();
    harness.event(egui::Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree,
        target_node,
        data,
    }));
    harness.run();
}

#[test]
fn every_control_has_its_role_name_value_and_state() {
    let harness = harness(column((
        heading("Video"),
        toggle("VSync", &State::new(true)),
        dropdown(["Low", "High"], &State::new("High")).label("Quality"),
        slider(0..=10, &State::new(7)).label("Volume"),
        stepper(["Mono", "Stereo"], &State::new("Mono")).label("Speakers"),
        text_field(&State::new("sesame".to_owned())).password().label("Code"),
        progress(0.5).named("Loading"),
        button("Apply").enabled(false),
        button("Hidden").visible(false),
    )));
    let node = |label| harness.get_by_label(label).accesskit_node();
    let expected = [
        ("Video", Role::Heading, None),
        ("VSync", Role::Switch, None),
        ("Quality", Role::ComboBox, Some("High")),
        ("Volume", Role::Slider, Some("7")),
        ("Speakers", Role::ComboBox, Some("Mono")),
        ("Code", Role::PasswordInput, Some("••••••")),
        ("Loading", Role::ProgressIndicator, None),
        ("Apply", Role::Button, None),
    ];
    for (label, role, value) in expected {
        assert_eq!((node(label).role(), node(label).value().as_deref()), (role, value), "{label}");
    }
    assert_eq!((node("VSync").toggled(), node("Volume").numeric_value()), (Some(Toggled::True), Some(7.0)));
    assert!(node("Apply").is_disabled() && harness.query_by_label("Hidden").is_none());
}

#[test]
fn kittest_operates_controls_by_label_and_the_selection_is_the_focus() {
    let (vsync, quality) = (State::new(true), State::new("Low"));
    let mut changes = vsync.changes();
    let mut harness =
        harness(column((toggle("VSync", &vsync), dropdown(["Low", "High"], &quality).label("Quality"))));

    harness.get_by_label("VSync").click();
    harness.run();
    harness.get_by_label("VSync").click_accesskit();
    harness.run();
    assert_eq!(
        Vec::from_iter(changes.drain().iter().map(|change| change.source)),
        [Source::Pointer, Source::Assistive]
    );

    harness.get_by_label("Quality").click_accesskit();
    harness.run();
    assert!(harness.get_by_label("Low").is_focused());
    harness.get_by_label("Quality").get_by_label("High").click();
    harness.run();
    assert!(quality.get() == "High" && harness.get_by_label("Quality").is_focused());
}

#[test]
fn assistive_actions_focus_adjust_set_and_scroll() {
    let (volume, name) = (State::new(5), State::new(String::new()));
    let rows = scroll(column(numbered(100))).named("Rows");
    let mut harness = harness(column((
        slider(0..=10, &volume).label("Volume"),
        text_field(&name).limit(3).label("Name"),
        rows,
    )));

    ask(&mut harness, "Volume", Action::SetValue, Some(ActionData::NumericValue(8.0)));
    ask(&mut harness, "Volume", Action::Increment, None);
    ask(&mut harness, "Name", Action::SetValue, Some(ActionData::Value("Adam".into())));
    assert_eq!((volume.get(), name.get().as_str()), (9, "Ada"));

    ask(&mut harness, "Rows", Action::ScrollDown, None);
    assert!(!harness.state().0.find("0").unwrap().is_in_view());
    ask(&mut harness, "99", Action::Focus, None);
    assert!(harness.get_by_label("99").is_focused() && harness.state().0.find("99").unwrap().is_in_view());
}

#[test]
fn nodes_nest_as_on_the_screen_with_an_islands_widgets_inside_it() {
    let open = State::new(false);
    let dialog = modal(&open, || button("OK"));
    let mut harness =
        harness(column((button("Outside"), column((island("notes").named("Notes"), dialog)).named("Panel"))));
    assert!(harness.get_by_label("Panel").query_by_label("Outside").is_none());
    harness.get_by_label("Panel").get_by_label("Notes").get_by_label("Plain").click();
    harness.run();
    assert!(harness.state().1);

    open.set(true);
    harness.run();
    assert!(harness.get_by_role(Role::Dialog).get_by_label("OK").is_focused());
}

#[test]
fn nothing_is_described_while_no_client_listens() {
    struct Counted(State<u32>);
    impl Widget for Counted {
        fn describe(&self) -> Description {
            self.0.update(|count| *count += 1);
            Description::default()
        }
    }
    let described = State::new(0);
    let mut app = App::alone(Screen::new(Element::new(Counted(described.clone()))));
    assert_eq!(described.get(), 0);
    app.stage.ctx.enable_accesskit();
    app.frame();
    assert!(described.get() > 0);
}

#[test]
fn a_list_is_expanded_and_collapsed() {
    let mut harness = harness(dropdown(["Low", "High"], &State::new("High")).label("Quality"));
    for (action, is_open) in [(Action::Expand, true), (Action::Collapse, false)] {
        ask(&mut harness, "Quality", action, None);
        assert_eq!(harness.state().0.has_popup(), is_open);
    }
}

#[test]
fn a_client_can_focus_a_hud_and_hears_of_a_disabled_ui() {
    let show = |ui: &mut egui::Ui, (screen, disabled): &mut (Screen, bool)| {
        ui.add_enabled_ui(!*disabled, |ui| screen.show(ui));
    };
    let hud = Screen::new(button("Map")).autofocus(false);
    let mut harness = Harness::builder().with_max_steps(60).build_ui_state(show, (hud, false));
    ask(&mut harness, "Map", Action::Focus, None);
    assert!(harness.get_by_label("Map").is_focused());
    harness.state_mut().1 = true;
    harness.run();
    assert!(harness.get_by_label("Map").accesskit_node().is_disabled());
}

/// AccessKit passes a node's description and text on to AT-SPI, but not its value.
#[test]
#[cfg(target_os = "linux")]
fn a_linux_screen_reader_can_read_values() {
    let harness = harness(column((
        text_field(&State::new("Ada".to_owned())).label("Name"),
        text_field(&State::default()).label("Clan"),
        stepper(["Mono", "Stereo"], &State::new("Mono")).label("Speakers"),
        dropdown(["Low", "High"], &State::new("High")).label("Quality"),
        prompt(Nav::Cancel, "Back"),
        rebind_key("Confirm", Nav::Submit, &State::default()),
        slider(0..=1, &State::new(1)).format(|_| "Loud".to_owned()).label("Horn"),
        slider(0..=10, &State::new(7)).label("Volume"),
    )));
    let values = [
        ("Name", "Ada"),
        ("Clan", ""),
        ("Speakers", "Mono"),
        ("Quality", "High"),
        ("Back", "Esc"),
        ("Confirm", "Enter"),
        ("Horn", "Loud"),
    ];
    let node = |label| harness.get_by_label(label).accesskit_node();
    for (label, value) in values {
        assert_eq!(node(label).description().as_deref(), Some(value), "{label}");
    }
    assert_eq!(["Name", "Clan"].map(|label| node(label).document_range().text()), ["Ada", ""]);
    assert_eq!(node("Volume").description(), None, "its number says it all");
}

#[test]
fn a_stepper_is_stepped_but_is_no_text_box_and_not_read_only() {
    let speakers = State::new("Mono");
    let mut harness = harness(stepper(["Mono", "Stereo"], &speakers).label("Speakers"));
    ask(&mut harness, "Speakers", Action::Increment, None);
    assert_eq!(speakers.get(), "Stereo");
    let node = harness.get_by_label("Speakers").accesskit_node();
    assert!(node.data().supports_action(Action::Decrement) && !node.is_text_input() && !node.is_read_only());
}

#[test]
fn a_fields_text_is_given_once_while_it_is_edited_by_keyboard_or_pad() {
    for source in [Source::Keyboard, Source::Gamepad] {
        let mut harness = harness(text_field(&State::new("Ada".to_owned())).label("Name").first_selected());
        egui_reticle::send_pad_input(&harness.ctx, egui_reticle::Input::Command(Nav::Submit, source));
        harness.run_steps(30);
        assert_eq!(harness.state().0.has_popup(), source == Source::Gamepad);
        let field = harness.get_all_by_label("Name").next().unwrap().accesskit_node();
        assert_eq!(field.document_range().text(), "Ada", "{source:?}");
    }
}

#[test]
fn a_long_text_is_one_line_of_whole_words() {
    let text = "Grüße, 5€! ".repeat(60);
    let harness = harness(text_field(&State::new(text.clone())).label("Motto"));
    let field = harness.get_by_label("Motto").accesskit_node();
    assert_eq!(field.document_range().text(), text);
    assert!(field.text_selection_focus().unwrap().is_document_end());
    assert!(field.document_start().forward_to_line_end().is_document_end());
    let last_word = (0..119).fold(field.document_start(), |at, _| at.forward_to_word_start());
    assert_eq!(last_word.to_global_usv_index(), text.chars().count() - 4);
}

#[test]
fn no_node_holds_a_password_at_rest_or_in_an_edit() {
    for submit in [None, Some(Source::Keyboard), Some(Source::Gamepad)] {
        let code = State::new("sesame".to_owned());
        let mut harness = harness(text_field(&code).password().label("Code").first_selected());
        if let Some(source) = submit {
            egui_reticle::send_pad_input(&harness.ctx, egui_reticle::Input::Command(Nav::Submit, source));
        }
        harness.run_steps(30);
        let nodes =
            harness.root().children_recursive().map(|node| format!("{:?}", node.accesskit_node().data()));
        let everything = String::from_iter(nodes);
        assert!(everything.contains("••••••") && !everything.contains("sesame"), "{everything}");
    }
}
