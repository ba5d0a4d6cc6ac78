use egui::FontId;
use egui_reticle::prelude::*;
use proptest::prelude::*;

use super::*;
use crate::support::*;

#[derive(serde::Deserialize)]
struct Recorded {
    text: String,
    size: f32,
    width: f32,
    lines: Vec<Vec<(char, f32)>>,
}

#[test]
fn every_character_is_where_pango_puts_it() {
    let recorded = include_str!("../../../data/pango.jsonl").lines();
    for Recorded { text, size, width, lines } in recorded.map(|line| serde_json::from_str(line).unwrap()) {
        let mut app = with_dejavu(in_width(width, label(&text).text_size(size).id("text")));
        let words = words(app.screen.find("text").unwrap());
        let mut seen = Vec::new();
        app.stage.frame(|ui| {
            let glyphs = |(word, rect, _): &(String, Rect, Color32)| {
                let galley =
                    ui.painter().layout_no_wrap(word.clone(), FontId::proportional(size), Color32::WHITE);
                let inked = galley.rows[0].glyphs.iter().filter(|glyph| glyph.advance_width > 0.0);
                Vec::from_iter(inked.map(|glyph| (glyph.chr, rect.left() + glyph.pos.x)))
            };
            let line = |line: &[_]| Vec::from_iter(line.iter().flat_map(glyphs));
            seen = words.chunk_by(|a, b| a.1.top() == b.1.top()).map(line).collect();
        });
        let order = |lines: &[Vec<(char, f32)>]| {
            Vec::from_iter(lines.iter().map(|line| String::from_iter(line.iter().map(|glyph| glyph.0))))
        };
        assert_eq!(order(&seen), order(&lines), "{text}");
        for (seen, line) in seen.iter().zip(&lines) {
            for ((c, x), (_, expected)) in seen.iter().zip(line) {
                assert!((x - seen[0].1 - expected).abs() < 2.0, "{c} of {text} is at {x}, not {expected}");
            }
        }
    }
}

#[test]
fn wrapped_lines_start_level_at_the_right_and_the_block_follows_the_mirroring() {
    for mirrored in [false, true] {
        let text = label("אחת שתיים שלוש").text_size(20.0).id("text").mirrored(mirrored);
        let ui = drive(in_width(100.0, text));
        assert_eq!(lines(ui.get("text")), ["שתיים|אחת", "שלוש"]);
        let rights = Vec::from_iter(words(ui.get("text")).iter().map(|word| word.1.right()));
        assert_eq!(rights, if mirrored { [60.0, 100.0, 100.0] } else { [50.0, 90.0, 90.0] });
    }
}

#[test]
fn a_cut_line_keeps_its_start_and_has_the_ellipsis_at_its_left() {
    let ui = drive(in_width(70.0, label("אחת שתיים שלוש").text_size(20.0).ellipsis().id("text")));
    assert_eq!(lines(ui.get("text")), ["…|שת|אחת"]);
    assert_eq!(ui.get("text").name().unwrap(), "אחת שתיים שלוש");
}

#[test]
fn letter_spacing_leaves_arabic_joined() {
    let spaced = Font::new().size(20.0).letter_spacing(0.5);
    let ui = drive(column(label("سلام שלום").font(spaced).id("text")));
    assert_eq!(Vec::from_iter(words(ui.get("text")).iter().map(|word| word.1.width())), [70.0, 40.0]);
}

#[test]
fn a_word_whose_letters_come_from_two_fonts_is_still_read_from_the_right() {
    // The first font lacks the second letter, and the other draws it twice as large.
    let mut app = with_dejavu(column(label("وڠو").text_size(20.0).color(Color32::GREEN)));
    let (mut fonts, large) =
        (FontDefinitions::default(), egui::FontTweak { scale: 2.0, ..Default::default() });
    fonts.font_data.insert("first".into(), FontData::from_static(dejavu::sans_mono::regular()).into());
    fonts
        .font_data
        .insert("other".into(), FontData::from_static(dejavu::sans::regular()).tweak(large).into());
    fonts.families.insert(FontFamily::Proportional, vec!["first".into(), "other".into()]);
    app.stage.ctx.set_fonts(fonts);
    app.rest();
    let frame = app.frame();
    let corners = frame.meshes().flat_map(|(_, mesh)| &mesh.vertices).filter(|it| it.color == Color32::GREEN);
    let corners = Vec::from_iter(corners.map(|it| it.pos));
    let letters = Vec::from_iter(corners.chunks(4).map(Rect::from_points));
    assert!(letters.len() == 3 && letters[1].height() > letters[0].height() * 2.0, "{letters:?}");
    assert!(letters.is_sorted_by(|a, b| a.center().x > b.center().x), "{letters:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_paragraph_shows_each_letter_once_inside_its_box(
        parts in prop::collection::vec("[abאבسل٤1 (,.\n日、\u{5b8}\u{200f}\u{202e}\u{2067}\u{2069}\u{ad}]{0,12}", 1..4),
        width in 40.0f32..200.0,
    ) {
        let text = rich(parts.iter().map(|part| span(part).color(Color32::RED)));
        let ui = drive_in([400.0, 2000.0], in_width(width, label(text).text_size(10.0).id("text")));
        let (words, room) = (words(ui.get("text")), ui.get("text").rect().expand(2.1));
        let letters = |text: &str| {
            let mut letters = Vec::from_iter(text.chars().filter(|c| c.is_alphanumeric() && *c != '\u{5b8}'));
            letters.sort_unstable();
            letters
        };
        prop_assert_eq!(letters(&String::from_iter(words.iter().map(|word| &*word.0))), letters(&parts.concat()));
        for (index, (word, rect, _)) in words.iter().enumerate() {
            prop_assert!(room.contains_rect(*rect), "{word} at {rect} is outside {room}");
            prop_assert!(words[..index].iter().all(|other| !other.1.shrink(0.1).intersects(*rect)));
        }
    }
}
