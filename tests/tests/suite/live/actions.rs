//! Actions that could never be taken are reported.

use std::sync::Mutex;

use egui_reticle::Error;
use egui_reticle::prelude::*;

use crate::support::*;

#[derive(Clone)]
enum Action {
    Buy(#[expect(dead_code, reason = "only its constructor is used")] u8),
    Quit,
}

#[test]
fn a_closure_or_a_constructor_given_as_an_action_is_an_error_that_names_the_right_call() {
    let gold = State::new(0);
    let mistakes = [
        ("on_click", button("A").on_click(move || gold.set(1))),
        ("on_click", button("B").on_click(Action::Buy)),
        ("on_select", button("C").on_select(Action::Buy)),
        ("on_command", button("D").on_command(Nav::Cancel, || ())),
    ];
    for (expected, mistake) in mistakes {
        let errors = drive(mistake).errors();
        assert!(
            matches!(errors[..], [Error::FunctionAsAction { setter, .. }] if setter == expected),
            "{errors:?}"
        );
        assert!(
            ["`on_activate`", "`Action::Variant(..)`"]
                .iter()
                .all(|call| errors[0].to_string().contains(call))
        );
    }
    assert_eq!(drive(button("E").on_click(Action::Quit).on_click(Action::Buy(1))).errors(), []);
}

struct Warnings(Mutex<Vec<String>>);

impl log::Log for Warnings {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        self.0.lock().unwrap().push(record.args().to_string());
    }

    fn flush(&self) {}
}

#[test]
fn an_action_that_nobody_took_is_logged_by_its_type() {
    #[derive(Clone)]
    struct Probe<const N: u8>;
    static WARNINGS: Warnings = Warnings(Mutex::new(Vec::new()));
    log::set_logger(&WARNINGS).unwrap();
    log::set_max_level(log::LevelFilter::Warn);

    let all =
        button("Go").on_click(Probe::<0>).on_click(Probe::<1>).on_click(Probe::<2>).on_click(Probe::<3>);
    let mut ui = drive(column(all.first_selected()).on_action(|_, _: &Probe<0>| ()));
    ui.press([Nav::Submit, Nav::Up, Nav::Cancel]);
    assert_eq!((ui.actions::<Probe<1>>().len(), ui.output().peek::<Probe<2>>().count()), (1, 1));
    drop(ui);

    let is_ours = |line: &&String| ["Probe", "EdgeHit", "Unhandled"].iter().any(|kind| line.contains(kind));
    let logged = Vec::from_iter(WARNINGS.0.lock().unwrap().iter().filter(is_ours).cloned());
    assert!(matches!(&logged[..], [only] if only.contains("Probe<3>")), "{logged:?}");
}
