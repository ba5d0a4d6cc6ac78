//! A skill tree of freely placed controls, to try the two navigation rules and the overlay on.

use egui_reticle::prelude::*;

use super::Gallery;
use super::chrome::{accented, frame, panel};

/// Each skill's name, its place as fractions of the board, and the skill that it grows from.
const SKILLS: [(&str, [f32; 2], usize); 10] = [
    ("Focus", [0.5, 0.5], 0),
    ("Parry", [0.27, 0.27], 0),
    ("Riposte", [0.04, 0.04], 1),
    ("Guard", [0.0, 0.5], 1),
    ("Dash", [0.3, 0.96], 0),
    ("Aim", [0.58, 0.04], 0),
    ("Volley", [0.92, 0.27], 5),
    ("Spark", [0.78, 0.73], 0),
    ("Blaze", [1.0, 0.96], 7),
    ("Ward", [0.14, 0.73], 4),
];

pub fn page(gallery: &Gallery) -> View {
    let size = gallery.is_narrow.map(|narrow| if *narrow { vec2(72.0, 40.0) } else { vec2(124.0, 52.0) });
    let branches = canvas(&size, |cx, size: &Vec2| {
        let centers = cx.rect().shrink2(*size / 2.0);
        for (_, place, from) in SKILLS {
            cx.line(
                [centers.lerp_inside(SKILLS[from].1), centers.lerp_inside(place)],
                3.0,
                cx.theme().border,
            );
        }
    });
    let skills = SKILLS.map(|(name, place, _)| {
        let skill = toggle(name, &State::new(name == "Focus"))
            .style(ToggleStyle::Chip)
            .size(&size)
            .anchor(Anchor::between(place, place).pivot(place));
        if name == "Focus" { skill.first_selected() } else { skill }
    });
    let rules = [choice(NavRule::Structure, "Reticle"), choice(NavRule::Balloon, "uGUI")];
    let settings =
        grid((dropdown(rules, &gallery.rule).label("Rule"), toggle("Show moves", &gallery.overlay)))
            .cell([400.0, 48.0])
            .stretch(true);
    let hint =
        accented("Left is pink, right is blue, up is yellow and down is green.").visible(&gallery.overlay);
    frame(
        gallery,
        "Navigation",
        (),
        column((settings.min_width(0.0), panel(stack((branches, skills)).grow()).grow())).gap(12.0),
        hint,
    )
    .into()
}
