//! Players' languages and names, as their systems and their keyboards give them.

use egui_reticle::testing::Driver;

use super::*;
use crate::support::*;

fn locale(files: &[(&str, &str)], chosen: &str) -> (State<String>, Locale) {
    let language = State::new(chosen.to_owned());
    let locale = Locale::new(&language, files.iter().map(|(tag, file)| Language::new(tag, file).unwrap()));
    (language, locale)
}

fn drawn(text: impl egui_reticle::IntoText) -> Vec<String> {
    lines(drive(column(label(text).id("text"))).get("text"))
}

#[test]
fn a_language_runs_the_way_of_its_usual_script() {
    let is_right_to_left = |tag| Language::new(tag, "").unwrap().is_right_to_left();
    assert_eq!(["ms", "az", "uz", "pa", "ha", "ku", "en"].map(is_right_to_left), [false; 7]);
    assert_eq!(["ar", "he", "iw", "fa", "ur", "pa-PK", "az-Arab"].map(is_right_to_left), [true; 7]);
}

#[test]
fn the_script_and_then_the_region_choose_among_files() {
    for (wanted, tags) in [
        ("zh_TW.UTF-8", ["zh-Hans", "zh-Hant"]),
        ("zh-Hant-TW", ["zh-CN", "zh-TW"]),
        ("zh-Hant-TW", ["zh", "zh-Hant"]),
        ("sr-Latn-RS", ["sr", "sr-Latn"]),
        ("pt-Latn-BR", ["pt-PT", "pt-BR"]),
        ("de-AT", ["de-CH", "de"]),
    ] {
        let (_, locale) = locale(&[(tags[0], "which = first"), (tags[1], "which = second")], wanted);
        assert_eq!(locale.text("which").get(), "second", "{wanted}");
    }
    assert_eq!(locale(&[("en", "a = t")], "en_XA").1.text("a").get(), "[t]");
}

#[test]
fn the_librarys_english_beats_a_first_language_that_the_player_did_not_choose() {
    let (_, locale) = locale(&[("de", "reticle-swap = Tauschen"), ("en", "")], "en");
    assert_eq!(locale.words().get().get("reticle-swap", "Swap"), "Swap");
}

#[test]
fn no_name_turns_the_sentence_around_it() {
    let (_, locale) =
        locale(&[("en", "who = { $name }\njoined = { $name } joined us\nnested = { who } joined us")], "en");
    let ends_rightly = |lines: Vec<String>| lines.last().unwrap().ends_with("|joined|us");
    for name in ["שרה", "\u{202e}Ada", "\u{2069}\u{202e}Ada", "\u{2067}שרה", "A\nשרה", "A\u{2029}\u{202e}da"]
    {
        let message = || locale.text("joined");
        assert!(ends_rightly(drawn(rich([span(name).isolated().bold(), span(" joined us")]))), "{name:?}");
        assert!(ends_rightly(drawn(message().arg("name", name))), "{name:?}");
        assert!(ends_rightly(drawn(message().arg("name", span(name).bold()))), "{name:?}");
    }
    assert!(ends_rightly(drawn(locale.text("nested").arg("name", "שרה"))));
    assert!(ends_rightly(drawn(rich([span("\u{202e}Ada").bold(), span(" joined us")]))));
}

#[test]
fn a_number_is_rounded_as_the_message_asks() {
    let (_, locale) = locale(&[("en", "time = { NUMBER($n, maximumFractionDigits: 1) } s")], "en");
    assert_eq!(locale.text("time").arg("n", 1.0 / 3.0).get(), "0.3 s");
}

#[test]
fn a_files_mistake_names_its_line_and_its_cause() {
    let error = |file| Language::new("en", file).unwrap_err();
    assert!(matches!(error("a = b\n\t\nc = d\n"), egui_reticle::LocaleError::BadFile { line: 2, .. }));
    assert!(error("-sword = sword\nsword = A { -sword }").to_string().contains("a term and a message"));
}

#[test]
fn a_fields_title_and_error_follow_the_language_on_an_open_keyboard_and_keep_their_spans() {
    let german = "name = Spieler\nshort = Zu kurz\nreticle-keyboard-done = { SPAN(\"key\") }Fertig{ END() }";
    let (language, locale) = locale(&[("en", "name = Name\nshort = Too short"), ("de", german)], "en");
    locale.style("key", Span::bold);
    let short = locale.text("short");
    let field =
        text_field(&State::default()).label(locale.text("name")).validate(move |_| Err(short.clone()));
    let mut ui = drive(column(field.first_selected()).locale(&locale));
    ui.pad(PadButton::South);
    ui.click("q");
    ui.rest();
    let count = |ui: &Driver, text| texts(ui).iter().filter(|shown| *shown == text).count();
    assert_eq!([count(&ui, "Name"), count(&ui, "Too short")], [2, 2]);

    language.set("de".into());
    ui.rest();
    assert_eq!([count(&ui, "Spieler"), count(&ui, "Zu kurz")], [2, 2]);
    assert!(
        ui.get("Fertig")
            .shapes()
            .iter()
            .any(|shape| matches!(shape, Shape::Word { face: Some(face), .. } if face.weight == 700))
    );
}

#[test]
fn an_open_list_widens_for_a_longer_language() {
    let (language, locale) =
        locale(&[("en", "low = Low"), ("de", "low = Niedrigste Einstellung von allen")], "en");
    let list = dropdown([choice(0, locale.text("low"))], &State::new(0)).named("List").width(80.0);
    let mut ui = drive(row(list));
    ui.click("List");
    language.set("de".into());
    ui.rest();
    assert!(ui.selected().unwrap().rect().width() > 32.0 * 7.0);
}

#[test]
fn a_long_prompt_wraps() {
    let ui = drive(in_width(120.0, prompt(Nav::Submit, "Den Gegenstand in das Lager legen").id("prompt")));
    assert!(ui.get("prompt").rect().height() > 2.0 * 11.0 * 1.25);
}
