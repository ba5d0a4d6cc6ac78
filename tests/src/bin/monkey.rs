//! `monkey --seed S --steps N [--host driver|egui|seats] [--sabotage FAULT]`: abuses random screens, and fails if an invariant breaks.

use std::process::ExitCode;

use egui_reticle_tests::monkey::{HeapGrowth, Monkey, Sabotage};
/// After this many, the rest would only repeat them.
const MOST_VIOLATIONS: usize = 10;

fn parse(mut args: impl Iterator<Item = String>) -> Result<Monkey, String> {
    let heap_growth: HeapGrowth = |work| allocation_counter::measure(work).bytes_current;
    let mut monkey = Monkey { steps: 100_000, heap_growth: Some(heap_growth), ..Monkey::default() };
    while let Some(option) = args.next() {
        let value = args.next().unwrap_or_default();
        let no_number = |_| format!("{option} takes a whole number, not {value:?}");
        match option.as_str() {
            "--seed" => monkey.seed = value.parse().map_err(no_number)?,
            "--steps" => monkey.steps = value.parse().map_err(no_number)?,
            "--host" if ["driver", "egui", "seats"].contains(&value.as_str()) => {
                (monkey.through_egui, monkey.has_seats) = (value == "egui", value == "seats")
            }
            "--host" => return Err(format!("--host takes driver, egui or seats, not {value:?}")),
            "--sabotage" => {
                let named = Sabotage::ALL
                    .iter()
                    .copied()
                    .find(|fault| format!("{fault:?}").eq_ignore_ascii_case(&value));
                monkey.sabotage =
                    Some(named.ok_or_else(|| format!("--sabotage takes one of {:?}", Sabotage::ALL))?);
            }
            _ => return Err(format!("unknown option {option:?}")),
        }
    }
    Ok(monkey)
}

fn main() -> ExitCode {
    let monkey = match parse(std::env::args().skip(1)) {
        Ok(monkey) => monkey,
        Err(problem) => {
            eprintln!(
                "{problem}\nusage: monkey --seed S --steps N [--host driver|egui|seats] [--sabotage FAULT]"
            );
            return ExitCode::from(2);
        }
    };
    // A panic would otherwise be printed again at each attempt to shorten the way to it.
    let (print, once) = (std::panic::take_hook(), std::sync::Once::new());
    std::panic::set_hook(Box::new(move |panic| once.call_once(|| print(panic))));
    let (mut steps, mut violations) = (0, 0);
    for (taken, violation) in monkey.episodes() {
        steps += taken;
        violations += usize::from(violation.inspect(|violation| print!("{violation}")).is_some());
        if violations == MOST_VIOLATIONS {
            break;
        }
    }
    println!("{steps} steps, {violations} violations");
    ExitCode::from(u8::from(violations > 0))
}
