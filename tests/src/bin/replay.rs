//! Runs reference cases of one kind: `{"id", "input"}` lines in, `{"id", "result"}` lines out.

use std::io::{BufRead, Write};
use std::process::ExitCode;

use egui_reticle_tests::replay;
use serde_json::{Value, json};

fn main() -> ExitCode {
    let Some(run) = std::env::args().nth(1).and_then(|kind| replay::runner(&kind)) else {
        eprintln!(
            "usage: replay KIND < cases.jsonl, where KIND is one of {:?}",
            replay::KINDS.map(|(name, _)| name)
        );
        return ExitCode::from(2);
    };
    let (mut out, mut status) = (std::io::stdout().lock(), ExitCode::SUCCESS);
    for (line, number) in std::io::stdin().lock().lines().zip(1..) {
        match line.map_err(|error| error.to_string()).and_then(|line| answer(run, &line)) {
            Ok(None) => {}
            Ok(Some(answer)) if writeln!(out, "{answer}").is_ok() => {}
            Ok(Some(_)) => return ExitCode::FAILURE,
            Err(error) => {
                eprintln!("line {number}: {error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

fn answer(run: replay::Runner, line: &str) -> Result<Option<Value>, String> {
    if line.trim().is_empty() {
        return Ok(None);
    }
    let mut case: serde_json::Map<_, _> = serde_json::from_str(line).map_err(|error| error.to_string())?;
    let result =
        run(case.remove("input").ok_or("the case has no \"input\"")?).map_err(|error| error.to_string())?;
    Ok(Some(json!({ "id": case.get("id"), "result": result })))
}
