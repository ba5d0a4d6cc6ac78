//! The indexed search gives exactly the answer of a scan, for far less work.

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle_tests::scan;
use fastrand::Rng;
use proptest::prelude::*;

use crate::support::*;

type Scan = fn(&[Rect], usize, Direction) -> Option<usize>;

const RULES: [(NavRule, Scan); 2] =
    [(NavRule::Structure, scan::structure), (NavRule::Balloon, scan::balloon)];

fn show(rects: &[State<Rect>]) -> Driver {
    Driver::new(stack(numbered(rects.len()).zip(rects).map(|(button, rect)| button.rect(rect))))
}

fn pick(ui: &mut Driver, from: usize, direction: Direction) -> Option<usize> {
    let from = ui.get(&from.to_string()).id();
    ui.neighbour(from, direction)?.name()?.parse().ok()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn moves_equal_a_scan_also_after_controls_have_moved(
        seed: u64,
        count in 1..400_usize,
        room in prop::sample::select(vec![200.0, 8000.0, 200_000.0]),
        // A coarse lattice makes ties and touching edges common.
        lattice in prop::sample::select(vec![1.0_f32, 20.0]),
    ) {
        let mut rng = Rng::with_seed(seed);
        let coarse = |rect: Rect| Rect::from_min_max((rect.min / lattice).floor() * lattice, (rect.max / lattice).ceil() * lattice);
        let scatter = |rng: &mut Rng| Vec::from_iter(scan::scatter(rng, count, room).into_iter().map(coarse));
        let states = Vec::from_iter(scatter(&mut rng).into_iter().map(State::new));
        let mut ui = show(&states);
        for moved in [0, 3, count] {
            states.iter().zip(scatter(&mut rng)).take(moved).for_each(|(state, rect)| state.set(rect));
            let rects = Vec::from_iter(states.iter().map(|state| state.get()));
            for (rule, scan) in RULES {
                ui.configure(|settings| settings.rule = rule);
                ui.step();
                for (from, direction) in (0..40).map(|query| (rng.usize(..count), Direction::ALL[query % 4])) {
                    prop_assert_eq!(pick(&mut ui, from, direction), scan(&rects, from, direction), "{:?} {:?} from {}", rule, direction, from);
                }
            }
        }
    }
}

#[test]
fn a_move_among_twenty_thousand_scores_a_handful() {
    let states =
        Vec::from_iter(scan::scatter(&mut Rng::with_seed(1), 20_000, 20_000.0).into_iter().map(State::new));
    let mut ui = show(&states);
    for (rule, _) in RULES {
        ui.configure(|settings| settings.rule = rule);
        let before = ui.stats().scored;
        let found = (0..200).filter_map(|from| pick(&mut ui, from, Direction::ALL[from % 4])).count();
        let scored = ui.stats().scored - before;
        assert!(found > 190 && scored < 200 * 30, "{rule:?} scored {scored} for {found} moves");
    }
}
