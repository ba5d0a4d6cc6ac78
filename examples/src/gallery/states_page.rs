//! The five looks and each transition side by side, with a log of the events behind them.

use egui_reticle::prelude::*;

use super::Gallery;
use super::chrome::{accented, frame, list, panel, section, split};

const LOGGED: [EventKind; 9] = {
    use EventKind::*;
    [Enter, Exit, Down, Up, Click, Select, Deselect, Submit, Trigger]
};
const LOG_LENGTH: usize = 200;

/// A line for the log.
struct Logged(String);

pub fn page(gallery: &Gallery) -> View {
    let (interactable, switched_on, dialog) = (State::new(true), State::new(true), State::new(false));
    let sample = |name: &'static str, transition: Transition| {
        let look = State::new(Look::Normal);
        let control = button(name)
            .transition(transition)
            .enabled(&interactable)
            .selectable(&switched_on)
            .report_look(&look)
            .height(60.0);
        let control = LOGGED.into_iter().fold(control, |control, kind| {
            control.on(kind, move |cx, event| cx.emit(Logged(describe(name, event))))
        });
        column((control, accented(look.map(|look| format!("{look:?}"))).align(Align2::CENTER_CENTER)))
            .gap(6.0)
    };
    let tints = PerLook {
        normal: Color32::from_rgb(200, 210, 255),
        highlighted: Color32::from_rgb(120, 230, 255),
        selected: Color32::from_rgb(120, 255, 170),
        pressed: Color32::from_rgb(255, 130, 110),
        disabled: Color32::from_white_alpha(70),
    };
    let on_dark = |theme: &mut Theme| {
        (theme.face, theme.ink) = (PerLook::all(Color32::from_gray(84)), PerLook::all(Color32::WHITE));
        theme.skin.remove(Part::Face);
    };
    let samples = (
        sample("Themed", Transition::Themed).first_selected(),
        sample("None", Transition::None),
        sample("Tint", Transition::Tint(Tint { colors: tints, ..Tint::default() })).restyle(on_dark),
        sample("Swap", Transition::Swap(Box::new(gallery.art.plates.clone()))).restyle(on_dark),
        sample("Animate", Transition::Animate(Animation::default())),
    );

    let open_on_down = dialog.clone();
    let controls = list((
        section("The five looks"),
        grid(Look::ALL.map(swatch)).cell([124.0, 48.0]).stretch(true),
        section("Transitions"),
        grid(samples).cell([124.0, 92.0]).padding(4.0).stretch(true),
        section("For all five"),
        toggle("Enabled", &interactable),
        toggle("Selectable", &switched_on),
        button("Open a dialog on press")
            .on_click_set(&dialog, true)
            .on(EventKind::Down, move |_, _| open_on_down.set(true)),
        modal(&dialog, || {
            column((label("The button under this dialog has let go."), button("Close").on_click_close()))
                .gap(18.0)
        }),
    ));

    let log = List::<String>::new();
    let lines = virtual_list(&log, |line, _| caption(line).ellipsis()).row_height(24.0).spacing(0.0);
    let log_panel = panel(column((section("Events, newest first"), lines)))
        .padding((20.0, 12.0))
        .preferred_width(0.0)
        .preferred_height(0.0);
    let body = split(
        gallery,
        (
            controls.preferred_width(0.0).flexible_width(2.2).preferred_height(0.0).flexible_height(2.5),
            log_panel,
        ),
    );
    frame(gallery, "States", (), body, ())
        .on_action(move |_, Logged(line)| {
            log.insert(0, line.clone()).expect("any list has a front");
            let _ = log.remove(LOG_LENGTH);
        })
        .into()
}

fn describe(name: &str, event: &Event) -> String {
    match event {
        Event::Click(pointer) => format!("{name}: Click x{}", pointer.click_count),
        Event::Trigger(trigger) => format!("{name}: trigger {trigger}"),
        other => format!("{name}: {:?}", other.kind()),
    }
}

/// A picture of a button in one look.
fn swatch(look: Look) -> View {
    canvas((), move |cx, ()| {
        let theme = cx.theme();
        cx.part(Part::Face.in_look(look), cx.rect());
        cx.text(
            cx.rect(),
            &format!("{look:?}").into(),
            TextStyle::new(theme.caption_size(), Align2::CENTER_CENTER),
            theme.ink[look],
        );
    })
    .into()
}
