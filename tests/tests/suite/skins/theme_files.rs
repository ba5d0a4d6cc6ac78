use egui_reticle::prelude::*;
use egui_reticle::{Easing, Font, Motion, PadFamily, Side, THEME_FILE_LIMIT, ThemeError, ThemeFile, Timing};
use proptest::prelude::*;

use super::{art, png};
use crate::support::*;

const EVERYTHING: &str = r##"version = 1
accent = "#f00"
text_size = 22
fade_seconds = 0.25
face.selected = "#00ff0080"
mark = "#0000ff"

[fonts.heading]
family = "Title"
scale = 2
outline = { width = 2, color = "#000" }

[motions.pages]
side = "end"
alpha = 0
seconds = 0.3
easing = "Linear"

[skin]
tab = "none"
panel = ["flat", { border = 2, color = "#fff", outset = [1, 2] }]
ring = { picture = 'art\atlas.png', align = "left", size = [8, 9], offset = [-10, 0], tint = "#f00" }

[skin.face]
normal = { picture = "art/atlas.png", region = [0, 16, 16, 16], slice = 4, scale = 0.5, fit = "tile" }
selected = [
    { shadow = 8, color = "#000" },
    { gradient = ["#f00", "#00f"], direction = "horizontal", radius = 3 },
]

[glyphs]
keys.page_up = "#f00"
xbox.left_bumper = { picture = "art/atlas.png", fit = "contain" }
"##;

fn parse(text: impl AsRef<[u8]>) -> Result<ThemeFile, ThemeError> {
    ThemeFile::parse(
        text,
        |path| if path == "art/atlas.png" { Ok(art(1)) } else { Err("it is missing".into()) },
    )
}

fn over_console(file: Result<ThemeFile, ThemeError>) -> Theme {
    let mut theme = Theme::console();
    file.unwrap().apply(&mut theme);
    theme
}

#[test]
fn a_file_changes_what_it_names_and_nothing_else() {
    let (red, blue) = (Color32::RED, Color32::BLUE);
    let mut theme = Theme { accent: red, text_size: 22.0, fade_seconds: 0.25, ..Theme::console() };
    (theme.face.selected, theme.mark) = (Color32::from_rgba_unmultiplied(0, 255, 0, 128), PerLook::all(blue));
    theme.fonts.heading = Font::new().family("Title").scale(2.0).outline(2.0, Color32::BLACK);
    theme.motions.pages =
        Motion::slide(Side::End).and(Motion::fade()).timing(Timing::curve(Easing::Linear, 0.3));
    let skin = &mut theme.skin;
    skin.set(Part::Tab, Brush::default());
    skin.set(
        Part::Panel,
        Brush::layers([Brush::flat(), Brush::border(2.0, Color32::WHITE).outset((1.0, 2.0))]),
    );
    skin.set(
        Part::Ring,
        Brush::picture(art(1)).place(Align2::LEFT_CENTER, [8.0, 9.0]).offset([-10.0, 0.0]).tint(red),
    );
    skin.set(
        Part::Face,
        art(1).region(xywh([0.0, 16.0, 16.0, 16.0])).scale(0.5).fit(ImageFit::NineTile(2.0.into())),
    );
    let glow = [Brush::shadow(8.0, Color32::BLACK), Brush::horizontal(red, blue).radius(3.0)];
    skin.set_look(Part::Face, Look::Selected, Brush::layers(glow));
    skin.set_key_glyph(Key::PageUp, red);
    skin.set_button_glyph(PadFamily::Xbox, PadButton::LeftBumper, art(1).fit(ImageFit::Contain));

    assert_eq!(over_console(parse(EVERYTHING)), theme);
    assert_eq!(over_console(parse("version = 1")), Theme::console());
}

#[test]
fn a_base_comes_first_wherever_it_is_written_and_looks_that_are_not_named_stay() {
    let mut theme = Theme { gap: 1.0, ..Theme::high_contrast() };
    theme.skin.set_look(Part::Face, Look::Normal, Color32::RED);
    theme.skin.set_look(Part::Tab, Look::Pressed, Color32::RED);
    let text =
        "version = 1\ngap = 1\nbase = 'high_contrast'\nskin.face.normal = '#f00'\nskin.tab.pressed = '#f00'";
    assert_eq!(over_console(parse(text)), theme);
}

#[test]
fn every_field_of_a_theme_and_every_part_has_a_key() {
    let printed = format!("{:#?}", Theme::default());
    let fields =
        printed.lines().filter_map(|line| line.strip_prefix("    ")?.split_once(':')).map(|(name, _)| name);
    let fields = Vec::from_iter(fields.filter(|name| !name.starts_with(' ')).map(str::to_owned));
    assert!(fields.len() > 20);
    for key in fields.into_iter().chain(Part::ALL.iter().map(|part| format!("skin.{}", part.name()))) {
        let message = parse(format!("version = 1\n{key} = true")).unwrap_err().message;
        assert!(message.contains("should be"), "{message}");
    }
}

#[test]
fn a_file_reads_the_same_with_a_bom_crlf_or_no_last_newline() {
    for saved in
        [format!("\u{feff}{EVERYTHING}"), EVERYTHING.replace('\n', "\r\n"), EVERYTHING.trim_end().into()]
    {
        assert_eq!(over_console(parse(&saved)), over_console(parse(EVERYTHING)));
        assert_eq!(parse(saved.replace("mark =", "mrak =")).unwrap_err().line, Some(6));
    }
}

#[test]
fn each_kind_of_mistake_is_reported_with_its_line_and_its_key() {
    let mistakes = [
        ("version = 1", "", 1, "should start with `version = 1`"),
        ("version = 1", "glow = 3\nversion = 2", 2, "`version` should be 1"),
        ("accent =", "acent =", 2, "`acent` is unknown; the keys here are version, base, screen"),
        ("\"#f00\"\ntext", "#f00\ntext", 2, "this is not TOML"),
        ("\"#f00\"\ntext", "\"red\"\ntext", 2, "`accent` should be a colour"),
        ("\"#f00\"\ntext", "\"#+f0\"\ntext", 2, "`accent` should be a colour"),
        ("= 22", "=\u{a0}22", 3, "a special character, U+00A0"),
        ("= 22", "= nan", 3, "`text_size` should be a number from 1 to 512, not nan"),
        ("= 22", "= \"22\"", 3, "not \"22\""),
        ("= 22", "= 22\ntext_size = 23", 4, "duplicate key"),
        ("face.selected", "face.hover", 5, "`face.hover` is unknown; the keys here are normal,"),
        ("fonts.heading", "fonts.title", 8, "`fonts.title` is unknown"),
        ("width = 2, ", "", 11, "`fonts.heading.outline` needs `width`"),
        ("\"end\"", "\"left\"", 14, "should be one of \"start\", \"end\""),
        ("Linear", "Wobbly", 17, "`motions.pages.easing` is no curve"),
        ("tab =", "tabs =", 20, "`skin.tabs` is unknown"),
        (", color = \"#fff\"", "", 21, "`skin.panel` needs `color`"),
        ("[1, 2]", "[1, 2, 3, 4]", 21, "`skin.panel.outset` should be [x, y], or a table"),
        ("size = [8, 9], ", "", 22, "needs `size`"),
        (
            "atlas.png\", region",
            "gone.png\", region",
            25,
            "cannot be read from \"art/gone.png\": it is missing",
        ),
        ("[0, 16, 16, 16]", "[0, 17, 16, 16]", 25, "`skin.face.normal.region` does not fit in 32 by 32"),
        ("slice = 4", "slice = 9", 25, "`skin.face.normal.slice` does not fit in 16 by 16"),
        ("selected = [", "chosen = [", 26, "`skin.face.chosen` is unknown"),
        ("shadow = 8", "shadow = 8, slice = 2", 27, "`skin.face.selected.slice` is unknown"),
        (", \"#00f\"]", "]", 28, "should be two colours"),
        ("page_up", "page_sideways", 32, "is no key"),
        ("left_bumper", "a", 33, "the keys here are South, East"),
    ];
    for (right, wrong, line, message) in mistakes {
        assert!(EVERYTHING.contains(right), "{right}");
        let error = parse(EVERYTHING.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.line == Some(line) && error.message.contains(message), "{wrong}: {error}");
    }
}

#[test]
fn files_that_are_not_utf8_too_large_or_too_deep_are_refused_by_name() {
    let utf16 = Vec::from_iter("\u{feff}version = 1".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(
        parse(utf16).unwrap_err().to_string(),
        "line 1: this is not UTF-8 text; save the file as UTF-8"
    );
    assert_eq!(parse(b"version = 1\n# caf\xe9").unwrap_err().line, Some(2));
    assert_eq!(parse(" ".repeat(THEME_FILE_LIMIT + 1)).unwrap_err().message, "it is over 1 MiB");
    assert_eq!(parse(format!("version = 1\nskin.face = {}", "[".repeat(100_000))).unwrap_err().line, Some(2));
    let layers = format!("version = 1\nskin.face = [{}]", "'#fff',".repeat(17));
    assert!(parse(layers).unwrap_err().message.contains("16 layers at most"));
}

#[test]
fn pictures_are_found_beside_the_file_and_one_that_has_changed_is_another_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (file, plate) = (folder.path().join("theme.toml"), folder.path().join("plate.png"));
    let mistake = |path: &std::path::Path| ThemeFile::load(path).unwrap_err().to_string();
    assert!(mistake(&file).starts_with(&format!("{}: cannot read it", file.display())));
    assert!(mistake(folder.path()).ends_with("it is not a file"));

    std::fs::write(&file, "version = 1\n\nskin.face.picture = 'plate.png'").unwrap();
    assert!(mistake(&file).starts_with(&format!("{}:3: `skin.face.picture` cannot be read", file.display())));

    let [first, same, other] = [10, 10, 20].map(|red| {
        std::fs::write(&plate, png([4, 4], [red, 0, 0, 255])).unwrap();
        over_console(ThemeFile::load(&file))
    });
    assert!(first == same && first != other);
}

#[test]
fn the_manual_has_a_file_that_reads_and_names_every_part() {
    let manual = include_str!("../../../../docs/skins.md");
    let sample = manual.split("```toml").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(over_console(ThemeFile::parse(sample, |_| Ok(picture("file://art.png")))).radius, 0.0);
    assert_eq!(Part::ALL.iter().find(|part| !manual.contains(&format!("`{part:?}`"))), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_file_gives_a_line_within_it_or_a_theme_that_draws(
        at in 0..EVERYTHING.len(),
        cut in 0..6_usize,
        typed in "[-0-9e.,\\[\\]{}\"#=é\n]{0,3}",
    ) {
        let text = [&EVERYTHING[..at], &typed, &EVERYTHING[(at + cut).min(EVERYTHING.len())..]].concat();
        match parse(&text) {
            Ok(file) => {
                let page = column((heading("Title"), button("Play").first_selected())).background(Background::Panel);
                let ui = drive(page.restyle(move |theme| file.apply(theme)));
                prop_assert!(super::all_shapes(&ui).all(|shape| shape.bounds().is_finite()));
            }
            Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line.unwrap())),
        }
    }
}

#[test]
fn the_order_of_a_files_parts_makes_no_difference() {
    let [key, face] = ["key.selected = \"#f00\"", "face = \"#00f\""];
    let skins = [[key, face], [face, key]].map(|[first, second]| {
        let mut theme = Theme::default();
        parse(format!("version = 1\n[skin]\n{first}\n{second}")).unwrap().apply(&mut theme);
        theme.skin
    });
    assert_eq!(skins[0], skins[1]);
    assert_eq!(skins[0].get(Part::Key).unwrap().normal, Brush::color(Color32::BLUE));
}

#[test]
fn a_backslash_in_a_path_and_a_slide_with_no_side_are_explained() {
    let error = |line: &str| parse(format!("version = 1\n{line}")).unwrap_err().to_string();
    assert!(error(r#"skin.face.picture = "art\new.png""#).ends_with("write paths with /"));
    assert!(error(r#"skin.face.picture = "art\ui.png""#).ends_with("write paths with /"));
    assert!(error("motions.pages.distance = 40").contains("needs `side`"));
}
