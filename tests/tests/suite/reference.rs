//! The recorded cases in `tests/data`.

use std::io::Write;
use std::process::{Command, Stdio};

use egui_reticle_tests::replay;
use serde_json::Value;

pub fn cases(kind: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!("{}/data/{kind}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Where two results first differ. Numbers may be a hundredth apart.
fn difference(got: &Value, want: &Value) -> Option<String> {
    match (got, want) {
        (Value::Number(a), Value::Number(b)) if (a.as_f64()? - b.as_f64()?).abs() <= 0.01 => None,
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => a
            .iter()
            .zip(b)
            .enumerate()
            .find_map(|(index, (a, b))| Some(format!("[{index}]{}", difference(a, b)?))),
        (Value::Object(a), Value::Object(b)) if a.keys().eq(b.keys()) => {
            b.keys().find_map(|key| Some(format!(".{key}{}", difference(&a[key], &b[key])?)))
        }
        _ => (got != want).then(|| format!(" is {got}, not {want}")),
    }
}

fn check(kind: &str) {
    let (run, cases) = (replay::runner(kind).unwrap(), cases(kind));
    let failure = |case: &Value| {
        Some(format!(
            "{}: {}",
            case["id"],
            difference(&run(case["input"].clone()).unwrap(), &case["expect"])?
        ))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(
        !cases.is_empty() && failures.is_empty(),
        "{} of {} differ:\n{}",
        failures.len(),
        cases.len(),
        failures[..failures.len().min(12)].join("\n")
    );
}

macro_rules! recorded {
    ($($kind:ident)+) => {$(
        #[test]
        fn $kind() {
            check(stringify!($kind));
        }
    )+};
}

recorded!(grid linear navigation free toggles selectable dropdown pointer repeat);

#[test]
fn the_replay_binary_answers_good_lines_and_names_bad_ones() {
    let mut replay = Command::new(env!("CARGO_BIN_EXE_replay"));
    let mut child = replay
        .arg("free")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let good = r#"{"id":"a","input":{"rects":[[0,0,9,9],[20,0,9,9]],"from":0,"direction":"right"}}"#;
    write!(child.stdin.take().unwrap(), "{{\"id\":\"b\",\"input\":{{}}}}\n\n{good}\r\n").unwrap();
    let output = child.wait_with_output().unwrap();

    assert_eq!(String::from_utf8(output.stdout).unwrap(), "{\"id\":\"a\",\"result\":{\"pick\":1}}\n");
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "line 1: missing field `rects`\n");
    assert!(!output.status.success());
}
