use egui_reticle::prelude::*;
use egui_reticle::{AsText, Input, PadFamily, PadId, Shape, TextureId};

use super::*;
use crate::support::*;

fn sized(text: Text) -> Element<egui_reticle::widgets::Label> {
    label(text).text_size(20.0).id("text")
}

fn hint() -> Text {
    rich([span("Press "), Span::prompt(Nav::Submit), span(" to talk")])
}

#[test]
fn spans_wrap_as_one_paragraph_and_are_heard_as_one_sentence() {
    let text = rich([span("Slay the "), span("red dra").color(Color32::RED), span("gon, then rest.")]);
    let ui = drive(in_width(160.0, sized(text)));
    assert_eq!(lines(ui.get("text")), ["Slay|the|red", "dra|gon,|then", "rest."]);
    let red = words(ui.get("text")).into_iter().filter(|word| word.2 == Color32::RED);
    assert_eq!(Vec::from_iter(red.map(|word| word.0)), ["red", "dra"]);
    assert_eq!(ui.get("Slay the red dragon, then rest.").rect().height(), 75.0);
}

#[test]
fn japanese_breaks_between_characters_but_not_before_its_punctuation() {
    let ui = drive(in_width(40.0, sized(rich([span("赤い竜を").bold(), span("、「倒せ」。")]))));
    let lines = lines(ui.get("text")).into_iter().map(|line| line.replace('|', ""));
    assert_eq!(Vec::from_iter(lines), ["赤い竜", "を、「倒", "せ」。"]);
}

#[test]
fn a_word_that_is_wider_than_the_box_is_broken() {
    let ui = drive(in_width(50.0, sized(span("an Unterbrechung").bold().into())));
    assert_eq!(lines(ui.get("text")), ["an", "Unter", "brech", "ung"]);
}

#[test]
fn sizes_share_a_baseline_and_a_picture_sits_among_the_letters() {
    let coin = Span::picture(Image::new(TextureId::User(7), [32.0, 16.0]), "gold");
    let ui = drive(column(sized(rich([span("Pay "), span("25").scale(2.0), span(" "), coin, span(".")]))));
    let [pay, amount, stop] = [0, 1, 2].map(|index| words(ui.get("text"))[index].1);
    let baseline = |rect: Rect| rect.top() + rect.height() * 0.78;
    assert!((baseline(pay) - baseline(amount)).abs() < 0.01 && amount.height() == 50.0);
    let picture = |shape: &Shape| if let Shape::Image { rect, .. } = shape { Some(*rect) } else { None };
    let picture = ui.get("text").shapes().iter().find_map(picture).unwrap();
    assert_eq!(
        (picture.size(), picture.right(), picture.center().y),
        (vec2(48.0, 24.0), stop.left(), pay.center().y)
    );
    assert_eq!(ui.get("text").name().unwrap(), "Pay 25 gold.");
}

#[test]
fn an_inline_prompt_follows_the_device_and_the_bindings_in_any_widget() {
    let picked = dropdown([choice(0, hint())], &State::new(0)).id("list");
    let controls = (label(hint()).id("label"), button(hint()).id("button"), picked);
    let mut ui = drive(column((controls, toggle(hint(), &State::new(true)).id("toggle"))).expand([false; 2]));
    let says = |ui: &egui_reticle::testing::Driver, key: &str| {
        let names = ["label", "button", "toggle"].map(|id| ui.get(id).name().unwrap());
        names
            .iter()
            .chain([&ui.value("list")])
            .for_each(|name| assert_eq!(**name, format!("Press {key} to talk")));
        assert!(ui.shows(&format!("Press {key} to talk")));
        ["label", "button"].map(|id| ui.get(id).rect().width())
    };
    let with_keys = says(&ui, "Enter");

    ui.send([Input::PadConnected(PadId(0), PadFamily::Xbox)]);
    ui.pad(PadButton::Start);
    let with_pad = says(&ui, "A");
    assert!(with_pad[0] < with_keys[0] && with_pad[1] < with_keys[1]);

    ui.bindings().update(|bindings| bindings.swap_confirm_and_cancel = true);
    ui.step();
    says(&ui, "B");
    assert!(texts(&ui).contains(&"B".to_owned()));
    ui.rest();
    assert_eq!(ui.next_frame(), None);
}

#[test]
fn an_inline_prompt_shows_the_device_of_the_seat_that_its_panel_belongs_to() {
    let ([first, second, ..], owner) = (Seat::ALL, State::new(SeatSet::from(Seat::ALL[1])));
    let panel = |id: &str| column((button(id), label(hint()).id(format!("{id} hint"))));
    let mut ui = drive(row((panel("left").seats(SeatSet::from(first)), panel("right").seats(&owner))));
    let seats = Seats::new(2);
    seats.assign(first, egui_reticle::Controller::Keyboard);
    ui.use_seats(&seats);
    ui.key(Key::Down);
    ui.play_as(second);
    ui.pad(PadButton::Down);
    let hints =
        |ui: &egui_reticle::testing::Driver| ["left hint", "right hint"].map(|id| ui.get(id).name().unwrap());
    assert_eq!(hints(&ui), ["Press Enter to talk", "Press South to talk"]);

    owner.set(first.into());
    ui.step();
    assert_eq!(hints(&ui), ["Press Enter to talk"; 2]);
}

#[test]
fn with_no_key_a_prompt_shows_its_words() {
    let mut ui = drive(column(sized(rich([span("Use "), Span::prompt(Nav::Cancel).or("the arrow")]))));
    ui.touch("text");
    assert_eq!(lines(ui.get("text")), ["Use|the|arrow"]);
    assert!(ui.shows("Use the arrow"));
}

#[test]
fn a_state_of_text_keeps_its_spans_and_a_new_colour_alone_is_a_change() {
    let colored = |color| Text::from(span("12").color(color));
    let text = State::new(colored(Color32::GREEN));
    let mut ui = drive(column(label(&text).id("text")));
    text.set(colored(Color32::RED));
    ui.step();
    assert_eq!(words(ui.get("text"))[0].2, Color32::RED);
}

#[test]
fn an_inner_span_wins_and_text_with_no_style_is_plain() {
    let inner = rich([span("a").color(Color32::RED), span("b")]);
    let ui = drive(column(sized(span(inner).color(Color32::BLUE).into())));
    assert_eq!(
        Vec::from_iter(words(ui.get("text")).iter().map(|word| word.2)),
        [Color32::RED, Color32::BLUE]
    );

    let name = rich([span("<b>"), span("{ $x }[A]")]);
    assert!(name.is_simple() && name == "<b>{ $x }[A]");
    assert_eq!(size_of::<Text>(), size_of::<&str>());
}
