//! One of every built-in widget. The snapshots show it too.

use egui_reticle::prelude::*;
use egui_reticle::widgets::Linear;

/// What a sampler shows, and which of its popups are open.
#[derive(Clone, Default)]
pub struct Sampler {
    pub list: State<bool>,
    pub dialog: State<bool>,
}

/// A radial menu, a hold with a tooltip, a toast, and the stand-ins for pictures.
pub fn pad_controls() -> View {
    let spells = vec!["Fire", "Ice", "Storm", "Heal", "Ward", "Light"];
    let wheel = radial_menu(spells, |spell| {
        stack(label(*spell))
            .align(Align2::CENTER_CENTER)
            .padding((16.0, 34.0))
            .on_click(*spell)
            .enabled(*spell != "Ward")
    });
    let hold = button("Dismantle").hold_to_confirm(2.0);
    let mage = button("Mage").tooltip("Frail, but hits from afar").tooltip_side(Direction::Up);
    let stand_ins = [Part::Placeholder, Part::Broken].map(|part| stack(()).height(110.0).background(part));
    let side = column((halves([button("Knight"), mage]), halves(stand_ins), hold)).gap(18.0);
    let news = List::from_iter(["Quest complete: The Drowned Bell"]);
    row((wheel.children(label("Spells")).size(440.0), side.width(400.0), toasts(&news, |text| label(*text))))
        .align(Align2::CENTER_CENTER)
        .gap(60.0)
        .grow()
        .background(Background::Screen)
        .into()
}

fn halves<W: Widget>(both: [Element<W>; 2]) -> Element<Linear> {
    row(both.map(|half| half.flexible_width(1.0).min_width(0.0).preferred_width(0.0)))
}

impl Sampler {
    pub fn view(&self) -> View {
        let pair = |style, on, off| {
            halves(
                [(on, true), (off, false)].map(|(name, is_on)| toggle(name, &State::new(is_on)).style(style)),
            )
        };
        let text = |text: &str| State::new(text.to_owned());
        let short = |name: &str| if name.len() < 6 { Ok(()) } else { Err("Too long".to_owned()) };
        let bindings = State::new(Bindings::default());
        let left = column((
            halves([button("Button"), button("Disabled").enabled(false)]),
            pair(ToggleStyle::Switch, "Switch", "Off"),
            pair(ToggleStyle::Check, "Check", "Unchecked"),
            pair(ToggleStyle::Radio, "Radio", "Other"),
            pair(ToggleStyle::Chip, "Chip", "Spare"),
            slider(0..=100, &State::new(60)).label("Slider").first_selected(),
            slider(0..=100, &State::new(30)).label("Locked").enabled(false),
            stepper(["Easy", "Hard"], &State::new("Easy")).label("Stepper"),
            text_field(&text("Aldric")).label("Field").validate(short),
            text_field(&text("")).label("Empty").placeholder("Placeholder"),
        ));
        let lines = (1..=12).map(|line| label(format!("Line {line} of a scroll view")));
        let upright = slider(0..=9, &State::new(6)).direction(Direction::Up).named("Upright").height(150.0);
        let card = column((
            heading("Heading"),
            caption("A caption, on a panel"),
            row((scroll(column(lines)).height(150.0).flexible_width(1.0), upright)),
            progress(0.65).named("Progress"),
        ));
        let right = column((
            dropdown(["Low", "High", "Ultra"], &State::new("High")).label("Dropdown").open(&self.list),
            dropdown(["North", "South"], &State::new("North")).label("Closed"),
            rebind_key("Rebind", Nav::Submit, &bindings),
            card.padding(20.0).background(Background::Panel),
            row((prompt(Nav::Submit, "Select"), prompt(Nav::Cancel, "Back"), prompt(Nav::Up, "Up")))
                .gap(20.0),
        ));
        let page = halves([left, right]);
        let dialog = modal(&self.dialog, || {
            column((heading("Dialog"), label("Leave the camp?"), halves(["Stay", "Leave"].map(button))))
                .preferred_width(340.0)
        });
        let pages = [tab("Tab", page.gap(24.0).align(Align2::LEFT_TOP)), tab("Another", label("Nothing"))];
        stack((tabs(&State::new(0), pages), dialog)).padding(28.0).background(Background::Screen).into()
    }
}
