use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{AsText, Language, Locale, LocaleError, PSEUDO_LANGUAGE};

use super::*;
use crate::support::*;

const ENGLISH: &str = r#"
play = Play
    .hint = Starts a game
only-english = Credits
row = Row { $number }
hello = Hello, { $name }!
keys = { $count ->
    [one] One key
   *[other] { $count } keys
}
warning = { $name }, press { $key } to flee { SPAN("danger") }the { $kind } dragon{ END() }.
"#;

const RUSSIAN: &str = "
play = Играть
row = Строка { $number }
keys = { $count } { $count ->
    [one] ключ
    [few] ключа
   *[many] ключей
}
reticle-key-esc = Выход
";

const HEBREW: &str = "play = שחק\nrow = שורה { $number }\nhello = { $name } נכנס.\nxbox = Xbox מחובר\n";

fn locale() -> (State<String>, Locale) {
    let language = State::new("en".to_owned());
    let files = [("en", ENGLISH), ("ru", RUSSIAN), ("he", HEBREW)];
    let locale = Locale::new(&language, files.map(|(tag, file)| Language::new(tag, file).unwrap()));
    locale.style("danger", |span| span.color(Color32::RED));
    (language, locale)
}

fn switch_to(tag: &str, language: &State<String>, ui: &mut Driver) {
    language.set(tag.to_owned());
    ui.step();
}

#[test]
fn a_message_follows_its_arguments_and_the_plural_rules_of_the_language() {
    let ((language, locale), count) = (locale(), State::new(1));
    let mut ui = drive(column(label(locale.text("keys").arg("count", &count))));
    assert_eq!(texts(&ui), ["One key"]);
    language.set("ru".into());
    for (number, expected) in [(21, "21 ключ"), (3, "3 ключа"), (11, "11 ключей")] {
        count.set(number);
        ui.step();
        assert_eq!(texts(&ui), [expected]);
    }
    language.set("en".into());
    assert_eq!(locale.text("keys").arg("count", 0.1f32).get(), "0.1 keys");
    assert_eq!(locale.text("keys").arg("count", u64::MAX).get(), "18446744073709551615 keys");
    assert_eq!(locale.text("keys").arg("count", f64::NAN).get(), "NaN keys");
    assert_eq!(locale.text("hello").arg("name", locale.text("play.hint")).get(), "Hello, Starts a game!");
    assert!(locale.text("hello").arg("name", "Ada").get().is_simple());
}

#[test]
fn a_message_places_spans_and_a_players_name_cannot() {
    let (_, locale) = locale();
    let name = "{END()}\u{fdd0}<danger\u{fdd1}";
    let warning = locale.text("warning").arg("name", name).arg("key", Span::prompt(Nav::Cancel));
    let ui = drive(column(label(warning.arg("kind", span("old").color(Color32::BLUE))).id("text")));
    assert_eq!(ui.get("text").name().unwrap(), "{END()}<danger, press Esc to flee the old dragon.");
    let colored =
        |color| Vec::from_iter(words(ui.get("text")).into_iter().filter(|it| it.2 == color).map(|it| it.0));
    assert_eq!(
        (colored(Color32::RED).join(" "), colored(Color32::BLUE).join(" ")),
        ("the dragon".into(), "old".into())
    );
    assert_eq!(locale.take_problems(), []);
}

#[test]
fn a_sentence_keeps_its_languages_direction_whatever_is_in_it() {
    let (language, locale) = locale();
    let hello = |name| label(locale.text("hello").arg("name", name)).id(name);
    let mut ui = drive(column((hello("Ada!"), hello("דב 1"), label(locale.text("xbox")).id("xbox"))));
    assert_eq!(lines(ui.get("דב 1")), ["Hello,|1|דב|!"]);
    switch_to("he", &language, &mut ui);
    assert_eq!(lines(ui.get("Ada!")), [".|נכנס|Ada!"]);
    assert_eq!(lines(ui.get("xbox")), ["מחובר|Xbox"]);
    assert_eq!(ui.get("Ada!").name().unwrap(), "Ada! נכנס.", "no marks are spoken");
}

#[test]
fn a_change_of_language_turns_everything_at_once_and_keeps_what_the_player_is_doing() {
    let ((language, locale), name) = (locale(), State::new(String::new()));
    let line = |number| button(locale.text("row").arg("number", number)).id(format!("row {number}"));
    let rows = scroll(column((0..60).map(line))).id("rows").grow();
    let list = dropdown([choice(0, locale.text("play"))], &State::new(0)).id("list");
    let side = column((text_field(&name).label(locale.text("play")).id("name"), list));
    let mut ui = drive(row((rows, side)).locale(&locale));
    ui.select("row 40");
    ui.rest();
    let (offset, place) = (ui.get("rows").scroll_offset().unwrap(), ui.get("rows").rect());
    assert!(offset[1] > 0.0);

    switch_to("he", &language, &mut ui);
    assert_eq!((ui.selected_name(), ui.value("list")), (Some("שורה 40"), "שחק".into()));
    assert_eq!(ui.get("rows").scroll_offset(), Some(offset));
    assert!(ui.get("rows").rect().left() > place.left() && ui.get("name").rect().left() < 1.0);

    ui.click("name");
    ui.type_text("St");
    switch_to("ru", &language, &mut ui);
    ui.type_text("eve");
    ui.key(Key::Enter);
    assert_eq!((name.get().as_str(), ui.selected_name()), ("Steve", Some("Играть")));
    assert_eq!((ui.get("rows").scroll_offset(), ui.get("rows").rect().left()), (Some(offset), place.left()));
}

#[test]
fn the_librarys_own_words_follow_the_language() {
    let (language, locale) = locale();
    let inline = label(Span::prompt(Nav::Cancel)).id("inline");
    let mut ui =
        drive(column((prompt(Nav::Cancel, "Back"), inline, prompt(Nav::Submit, "Go"))).locale(&locale));
    assert_eq!((ui.value("Back"), locale.take_problems()), ("Esc".into(), vec![]));
    switch_to("ru", &language, &mut ui);
    assert_eq!(
        [ui.value("Back"), ui.get("inline").name().unwrap(), ui.value("Go")],
        ["Выход", "Выход", "Enter"]
    );
    assert_eq!(texts(&ui).iter().filter(|text| *text == "Выход").count(), 2);
    let missing = LocaleError::MissingMessage { language: "ru".into(), id: "reticle-key-enter".into() };
    assert_eq!(locale.take_problems(), [missing]);
}

#[test]
fn what_is_missing_falls_back_and_is_reported_once() {
    let (language, locale) = locale();
    locale.add(Language::new("ru-BY", "row = Радок { $numbr } { SPAN(\"loud\") }").unwrap());
    language.set("ru_BY.UTF-8".into());
    for _ in 0..2 {
        let shown = ["play", "only-english", "nowhere", "row"].map(|id| locale.text(id).get());
        assert_eq!(shown, ["Играть", "Credits", "nowhere", "Радок {$numbr} "]);
    }
    language.set("tlh".into());
    assert_eq!(locale.text("play").get(), "Play");
    let expected = [
        "`ru-BY` has no message `only-english`",
        "`ru-BY` has no message `nowhere`",
        "the message `row` in `ru-BY`: Resolver error: Unknown variable: $numbr",
        "the message `row` in `ru-BY`: the app has no style `loud`",
        "there is no language `tlh`",
    ];
    assert_eq!(Vec::from_iter(locale.take_problems().iter().map(ToString::to_string)), expected);
    assert_eq!(locale.take_problems(), []);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_and_a_mistake_has_its_line() {
    let saved = |file: &str| {
        [file.to_owned(), format!("\u{feff}{}", file.replace('\n', "\r\n")), file.trim_end().to_owned()]
    };
    for file in saved("first = One\n    two\n\nlast = Three\n") {
        let locale = Locale::new(&State::new("en".to_owned()), [Language::new("en", &file).unwrap()]);
        assert_eq!(["first", "last"].map(|id| locale.text(id).get()), ["One\ntwo", "Three"]);
    }
    let mistakes = [
        ("a = é\n\nb = { $x\nc = C\n", 3),
        ("a = A\nb =\n\nc = C\n", 2),
        ("a = A\n# Note\nb: B\n", 3),
        ("a = A\nb = B\na = Again\n", 3),
        ("a = { $n ->\n  [one] A\n  [other] B\n}\n", 4),
    ];
    for (file, expected) in mistakes.into_iter().flat_map(|(file, line)| saved(file).map(|file| (file, line)))
    {
        let error = Language::new("en", &file).unwrap_err();
        assert!(matches!(error, LocaleError::BadFile { line, .. } if line == expected), "{file:?}: {error}");
    }
    assert_eq!(Language::new("no tag!", "").unwrap_err(), LocaleError::BadTag { tag: "no tag!".into() });
    assert!(Language::new("en", "a = A").unwrap().and("a = B").is_err());
}

#[test]
fn a_language_can_be_replaced_while_it_shows() {
    let (_, locale) = locale();
    let mut ui = drive(column(button(locale.text("play")).first_selected()));
    locale.add(Language::new("en", "quit = Quit").unwrap().and("play = Begin").unwrap());
    ui.step();
    assert_eq!(ui.selected_name(), Some("Begin"));
}

#[test]
fn the_pseudo_language_is_longer_marked_and_drawn_by_the_default_fonts() {
    let (language, locale) = locale();
    language.set(PSEUDO_LANGUAGE.into());
    let hello = locale.text("hello").arg("name", "Ada").get();
    assert_eq!((hello, locale.take_problems()), ("[Hééllöö, Ada!]".into(), vec![]));

    locale.add(Language::new("en", "all = aeiou AEIOU cny CNY").unwrap());
    let (all, app) = (locale.text("all").get(), App::alone(Screen::new(label("Loads the fonts"))));
    assert!(app.stage.ctx.fonts_mut(|fonts| fonts.has_glyphs(&egui::FontId::default(), &all)));
}
