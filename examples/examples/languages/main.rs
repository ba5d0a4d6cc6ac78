//! A talk with a smith beside a quest log, in English, German, Arabic, Hebrew, a pseudo-language and, if the system
//! has a font for it, Japanese. The translations are model-made.

mod art;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{FontData, FontFamily};
use egui_reticle::prelude::*;
use egui_reticle::{Font, Language, Locale, LocaleError, PSEUDO_LANGUAGE, Span, span};

const LANGUAGES: [(&str, &str, &str); 5] = [
    ("en", "English", include_str!("en.ftl")),
    ("de", "Deutsch", include_str!("de.ftl")),
    ("ar", "العربية", include_str!("ar.ftl")),
    ("he", "עברית", include_str!("he.ftl")),
    ("ja", "日本語", include_str!("ja.ftl")),
];
const GOLD: Color32 = Color32::from_rgb(255, 205, 96);
const EMBER: Color32 = Color32::from_rgb(255, 130, 110);
const SHARDS: u32 = 5;

/// A family whose name ends in " Bold" is the bold face of the one before.
fn add_fonts(ctx: &egui::Context) {
    let named = |name: &str| FontFamily::Name(name.into());
    let faces = [
        ("DejaVu Sans", dejavu::sans::regular(), vec![FontFamily::Proportional]),
        ("DejaVu Sans Bold", dejavu::sans::bold(), vec![named("proportional Bold"), named("Title")]),
        ("DejaVu Serif Bold", dejavu::serif::bold(), vec![named("Title")]),
    ];
    for (name, face, families) in faces {
        let first = |family| InsertFontFamily { family, priority: FontPriority::Highest };
        ctx.add_font(FontInsert::new(
            name,
            FontData::from_static(face),
            families.into_iter().map(first).collect(),
        ));
    }
}

fn theme() -> Theme {
    let mut theme = Theme { panel: Color32::from_rgba_unmultiplied(12, 16, 30, 228), ..Theme::console() };
    theme.fonts.body = Font::new().line_height(1.45);
    theme.fonts.heading = Font::new().family("Title").scale(1.3);
    theme
}

fn panel<M>(content: impl egui_reticle::Children<M>) -> Element<egui_reticle::widgets::Linear> {
    column(content).padding(20.0).background(Background::Panel)
}

fn game(ctx: &egui::Context) -> Result<View, LocaleError> {
    let (language, name) = (State::new("en".to_owned()), State::new("Ada".to_owned()));
    let (shards, line) = (State::new(2), State::new("greeting"));
    let files = LANGUAGES.iter().map(|(tag, _, file)| Language::new(tag, file));
    let locale = Locale::new(&language, files.collect::<Result<Vec<_>, _>>()?);
    locale.style("item", |span| span.color(GOLD).bold());
    locale.style("danger", |span| span.color(EMBER).bold());

    let can_draw = |name: &str| ctx.fonts_mut(|fonts| fonts.has_glyphs(&egui::FontId::default(), name));
    let offered = LANGUAGES.iter().filter(|(_, name, _)| can_draw(name)).map(|(tag, name, _)| (*tag, *name));
    let offered =
        offered.chain([(PSEUDO_LANGUAGE, "Pseudo")]).map(|(tag, name)| choice(tag.to_owned(), name));
    let settings = panel((
        stepper(Vec::from_iter(offered), &language).cycle().label(locale.text("language")),
        text_field(&name).label(locale.text("name")).limit(16).live(),
    ));

    let (coin, missing) = (Span::picture(art::coin(ctx), ""), shards.map(|shards| SHARDS - shards));
    let quest = panel((
        heading(locale.text("quest")).color(GOLD),
        label(locale.text("quest.goal").arg("missing", &missing)),
        progress(shards.map(|shards| *shards as f32 / SHARDS as f32)),
        caption(locale.text("quest.reward").arg("gold", 250).arg("coin", coin.clone())),
    ));

    let (said, player) = (locale.clone(), name.map(|name| span(name).bold()));
    let speech =
        switch(&line, move |line| label(said.text(*line).arg("name", &player).arg("coin", coin.clone())));
    let (given, thanked) = (shards.clone(), line.clone());
    let give = button(locale.text("give")).first_selected().on_activate(move |_| {
        given.update(|shards| *shards = (*shards + 1) % (SHARDS + 1));
        thanked.set("thanks");
    });
    let answers = wrapping_row((give, button(locale.text("ask")).on_click_set(&line, "rumour")));
    let talk = panel((heading(locale.text("smith")), speech, answers));

    let over_scene = Font::new().outline(2.0, Color32::from_rgb(20, 14, 34));
    let title_font =
        over_scene.clone().scale(1.7).letter_spacing(0.04).shadow([3.0, 4.0], Color32::from_rgb(20, 14, 34));
    let hint = label(locale.text("hint").arg("key", Span::prompt(Nav::Submit))).font(over_scene);
    let side = column((heading(locale.text("place")).font(title_font), hint)).flexible_width(1.0);
    let top = wrapping_row((side, column((settings, quest)).preferred_width(440.0).flexible_width(0.0)));
    let page = column((top, stack(()).grow(), talk)).padding(24.0).gap(16.0);
    Ok(stack((art::dusk(), page)).theme(theme()).locale(&locale).into())
}

/// Fonts can be asked about only from the first frame on.
struct App(Option<Screen>);

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let game = || game(ui).unwrap_or_else(|error| label(error.to_string()).into());
        self.0.get_or_insert_with(|| Screen::new(game())).show(ui);
    }
}

fn main() -> std::process::ExitCode {
    egui_reticle_examples::run("reticle-languages", "Reticle: languages", |context| {
        add_fonts(&context.egui_ctx);
        App(None)
    })
}
