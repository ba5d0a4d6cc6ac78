//! A short run of the monkey, and proof that each of its checks can fail.

use std::process::Command;

use egui_reticle_tests::monkey::Sabotage;

/// Whether it passed, and what it printed.
fn monkey(args: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_monkey")).args(args).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_short_run_finds_nothing() {
    assert_eq!(
        monkey(&["--seed", "1", "--steps", "30000"]),
        (true, "30000 steps, 0 violations\n".to_owned())
    );
}

#[test]
fn a_short_run_through_egui_gives_the_drivers_values() {
    let outcome = monkey(&["--seed", "1", "--steps", "2000", "--host", "egui"]);
    assert_eq!(outcome, (true, "2000 steps, 0 violations\n".to_owned()));
}

#[test]
fn a_short_run_with_four_seats_finds_nothing() {
    let outcome = monkey(&["--seed", "1", "--steps", "5000", "--host", "seats"]);
    assert_eq!(outcome, (true, "5000 steps, 0 violations\n".to_owned()));
}

#[test]
fn each_planted_fault_is_found_with_a_short_way_to_it() {
    for fault in Sabotage::ALL {
        let (host, steps) = (fault.host(), if fault.host() == "egui" { "200" } else { "1000" });
        let (passed, printed) =
            monkey(&["--seed", "1", "--steps", steps, "--host", host, "--sabotage", &format!("{fault:?}")]);
        let first = printed.split("violation: ").nth(1).unwrap_or_default();
        assert!(
            !passed && first.starts_with(fault.invariant()) && first.lines().count() < 12,
            "{fault:?}: {printed}"
        );
    }
}
