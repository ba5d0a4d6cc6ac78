//! Links on containers.

use egui_reticle::Nav::*;
use egui_reticle::prelude::*;

use crate::support::*;

#[test]
fn a_link_on_a_container_takes_the_moves_that_leave_it() {
    let containers: [&dyn Fn() -> View; 3] = [
        &|| column(numbered(2)).link(Direction::Down, "Apply").link(Direction::Right, "Help").into(),
        &|| {
            stack(())
                .fragment()
                .children(numbered(2))
                .link(Direction::Down, "Apply")
                .link(Direction::Right, "Help")
                .into()
        },
        &|| {
            virtual_list(2, |it, _| button(it.to_string()))
                .link(Direction::Down, "Apply")
                .link(Direction::Right, "Help")
                .into()
        },
    ];
    for (container, rule) in
        containers.iter().flat_map(|it| [(it, NavRule::Structure), (it, NavRule::Balloon)])
    {
        let mut ui = drive(column((container(), button("Back"), button("Apply"), button("Help"))));
        ui.configure(|settings| settings.rule = rule);
        ui.select("0");
        assert_eq!(walk(&mut ui, [Down, Down, Up, Up, Right]), ["1", "Apply", "Back", "1", "Help"]);
    }
}

#[test]
fn the_innermost_usable_link_wins_and_a_mode_still_holds() {
    let down_from = |control: Element<_>, inner_is_usable| {
        let nested = column(row(control.first_selected()).link(Direction::Down, "inner"))
            .link(Direction::Down, "outer");
        let targets =
            (button("next"), button("own"), button("inner").enabled(inner_is_usable), button("outer"));
        walk(&mut drive(column((nested, column(targets)))), Down).concat()
    };
    assert_eq!(down_from(button("A").link(Direction::Down, "own"), true), "own");
    assert_eq!(down_from(button("A"), true), "inner");
    assert_eq!(down_from(button("A"), false), "outer");
    assert_eq!(down_from(button("A").navigation(NavMode::Horizontal), true), "A");
}

#[test]
fn the_audit_follows_the_links_of_containers_and_names_a_broken_one_once() {
    let menu = |to| {
        column((
            column(numbered(2)).id("list").link(Direction::Down, to),
            button("Back"),
            button("Apply").link(Direction::Up, "0"),
        ))
    };
    assert_eq!(drive(menu("Apply")).audit().to_string(), "\"Back\" cannot be reached\n");
    let findings = drive(menu("Aply")).audit().to_string();
    assert!(findings.lines().count() == 1 && findings.contains("\"list\" leads nowhere"), "{findings}");
}
