//! Languages, in English and in their own words.

use egui_reticle::prelude::*;

/// The options. A name that the fonts cannot draw is left out: Chinese, Japanese and Korean need a system font.
pub fn choices(mut can_draw: impl FnMut(&str) -> bool) -> impl Iterator<Item = Choice<String>> {
    LANGUAGES.into_iter().map(move |(english, own)| {
        let shows_own = english != own && can_draw(own);
        choice(english.to_owned(), if shows_own { format!("{english} · {own}") } else { english.to_owned() })
    })
}

const LANGUAGES: [(&str, &str); 45] = [
    ("Afrikaans", "Afrikaans"),
    ("Albanian", "Shqip"),
    ("Basque", "Euskara"),
    ("Belarusian", "Беларуская"),
    ("Bulgarian", "Български"),
    ("Catalan", "Català"),
    ("Chinese", "中文"),
    ("Croatian", "Hrvatski"),
    ("Czech", "Čeština"),
    ("Danish", "Dansk"),
    ("Dutch", "Nederlands"),
    ("English", "English"),
    ("Estonian", "Eesti"),
    ("Finnish", "Suomi"),
    ("French", "Français"),
    ("Galician", "Galego"),
    ("German", "Deutsch"),
    ("Greek", "Ελληνικά"),
    ("Hungarian", "Magyar"),
    ("Icelandic", "Íslenska"),
    ("Indonesian", "Indonesia"),
    ("Irish", "Gaeilge"),
    ("Italian", "Italiano"),
    ("Japanese", "日本語"),
    ("Kazakh", "Қазақша"),
    ("Korean", "한국어"),
    ("Latvian", "Latviešu"),
    ("Lithuanian", "Lietuvių"),
    ("Macedonian", "Македонски"),
    ("Malay", "Melayu"),
    ("Mongolian", "Монгол"),
    ("Norwegian", "Norsk"),
    ("Polish", "Polski"),
    ("Portuguese", "Português"),
    ("Romanian", "Română"),
    ("Russian", "Русский"),
    ("Serbian", "Српски"),
    ("Slovak", "Slovenčina"),
    ("Slovene", "Slovenščina"),
    ("Spanish", "Español"),
    ("Swahili", "Kiswahili"),
    ("Swedish", "Svenska"),
    ("Turkish", "Türkçe"),
    ("Ukrainian", "Українська"),
    ("Welsh", "Cymraeg"),
];
