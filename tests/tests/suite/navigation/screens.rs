//! Default navigation is faultless on whole menus: the recorded ones, and a thousand generated here.

use std::ops::Range;

use egui::Rangef;
use egui_reticle::prelude::*;
use egui_reticle_tests::replay::{self, Menu};
use fastrand::Rng;
use serde_json::json;

use crate::fitting::mirror::{flipped, swapped};
use crate::reference::cases;

/// The children of one container along an axis, each as its range of control numbers.
type Lanes = (Axis, Vec<Range<usize>>);

fn collect_lanes(menu: &Menu, next: &mut usize, all: &mut Vec<Lanes>) -> Range<usize> {
    let first = *next;
    match menu {
        Menu::Control { .. } => *next += 1,
        Menu::Label { .. } => {}
        Menu::Row { children, .. } | Menu::Column { children, .. } => {
            let lanes = children.iter().map(|child| collect_lanes(child, next, all)).collect();
            all.push((
                if matches!(menu, Menu::Row { .. }) { Axis::Horizontal } else { Axis::Vertical },
                lanes,
            ));
        }
        Menu::Grid { columns, children, gap } => {
            let rows = children.chunks(*columns).map(|row| Menu::Row {
                gap: *gap,
                align: String::new(),
                children: row.to_vec(),
            });
            collect_lanes(
                &Menu::Column { gap: *gap, align: String::new(), children: rows.collect() },
                next,
                all,
            );
        }
    }
    first..*next
}

/// What is wrong with the moves on a menu, by the rules in `tests/README.md`.
fn faults(menu: &Menu, rects: &[Rect], picks: impl Fn(usize, Direction) -> Option<usize>) -> Vec<String> {
    let (mut faults, mut lanes) = (Vec::new(), Vec::new());
    collect_lanes(menu, &mut 0, &mut lanes);
    for (from, direction) in
        (0..rects.len()).flat_map(|from| Direction::ALL.map(|direction| (from, direction)))
    {
        let (source, along) = (rects[from], direction.axis().index());
        let across = |rect: Rect| Rangef::new(rect.min[1 - along], rect.max[1 - along]);
        let gap = |rect: Rect| {
            if direction.is_forward() {
                rect.min[along] - source.max[along]
            } else {
                source.min[along] - rect.max[along]
            }
        };
        let is_adjacent = |rect: Rect| {
            (0.0..=24.0).contains(&gap(rect)) && across(rect).intersection(across(source)).span() > 0.0
        };
        let pick = picks(from, direction);
        let mut fault = |what: &str| faults.push(format!("{direction:?} from {from} to {pick:?} {what}"));
        if rects.iter().copied().any(is_adjacent) && !pick.is_some_and(|to| is_adjacent(rects[to])) {
            fault("misses the adjacent control");
        }
        let Some(to) = pick else { continue };
        if gap(rects[to]) < 0.0 {
            fault("is not wholly ahead");
        }
        for (_, lanes) in lanes.iter().filter(|(axis, _)| *axis == direction.axis()) {
            let lane = |control| {
                lanes.iter().filter(|lane| !lane.is_empty()).position(|lane| lane.contains(&control))
            };
            if lane(from).zip(lane(to)).is_some_and(|(a, b)| a.abs_diff(b) > 1) {
                fault("passes a whole row or column");
            }
        }
    }
    for start in 0..rects.len() {
        let mut reached = vec![start];
        for next in 0.. {
            let Some(&from) = reached.get(next) else { break };
            for to in Direction::ALL.into_iter().filter_map(|direction| picks(from, direction)) {
                if !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        faults.extend(
            (reached.len() < rects.len()).then(|| format!("not everything can be reached from {start}")),
        );
    }
    faults
}

fn rects_of(menu: &Menu) -> Vec<Rect> {
    let (ui, count) = menu.show();
    (0..count).map(|index| ui.get(&index.to_string()).rect()).collect()
}

fn assert_faultless(menu: &Menu) {
    let result = replay::runner("screens").unwrap()(json!({ "tree": menu })).unwrap();
    let picks: [Vec<Option<usize>>; 4] = ["left", "right", "up", "down"]
        .map(|way| serde_json::from_value(result["picks"][way].clone()).unwrap());
    assert_eq!(
        faults(menu, &rects_of(menu), |from, direction| picks[direction as usize][from]),
        [""; 0],
        "{}",
        json!(menu)
    );
}

#[test]
fn recorded_screens_are_laid_out_as_recorded_and_faultless() {
    for case in cases("screens") {
        let menu: Menu = serde_json::from_value(case["input"]["tree"].clone()).unwrap();
        let recorded: Vec<[f32; 4]> = serde_json::from_value(case["input"]["rects"].clone()).unwrap();
        assert_eq!(
            Vec::from_iter(rects_of(&menu).iter().map(|rect| [
                rect.left(),
                rect.top(),
                rect.width(),
                rect.height()
            ])),
            recorded,
            "{}",
            case["id"]
        );
        assert_faultless(&menu);
    }
}

#[test]
fn the_balloon_is_not_faultless_on_them() {
    let has_faults = |case: &serde_json::Value| {
        let menu: Menu = serde_json::from_value(case["input"]["tree"].clone()).unwrap();
        let (mut ui, count) = menu.show();
        ui.configure(|settings| settings.rule = NavRule::Balloon);
        let mut pick = |from: usize, direction| {
            let from = ui.get(&from.to_string()).id();
            ui.neighbour(from, direction)?.name()?.parse().ok()
        };
        let picks: Vec<_> =
            (0..count).map(|from| Direction::ALL.map(|direction| pick(from, direction))).collect();
        !faults(&menu, &rects_of(&menu), |from, direction| picks[from][direction as usize]).is_empty()
    };
    assert!(cases("screens").iter().filter(|case| has_faults(case)).count() > 50);
}

struct Generator(Rng);

impl Generator {
    fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.usize(..options.len())]
    }

    fn some(&mut self, count: Range<usize>, mut make: impl FnMut(&mut Self) -> Menu) -> Vec<Menu> {
        (0..self.0.usize(count)).map(|_| make(self)).collect()
    }

    fn control(&mut self, widths: &[f32], heights: &[f32]) -> Menu {
        Menu::Control { size: [self.one_of(widths), self.one_of(heights)] }
    }

    fn line(&mut self, axis: Axis, aligns: &[&str], children: Vec<Menu>) -> Menu {
        let (gap, align) = (self.one_of(&[4.0, 8.0, 12.0, 20.0, 24.0]), self.one_of(aligns).to_owned());
        if axis == Axis::Horizontal {
            Menu::Row { gap, align, children }
        } else {
            Menu::Column { gap, align, children }
        }
    }

    fn bar(&mut self) -> Menu {
        let buttons = self.some(1..6, |me| me.control(&[48.0, 112.0, 160.0], &[40.0]));
        self.line(Axis::Horizontal, &["center"], buttons)
    }

    fn form_row(&mut self) -> Menu {
        let mut children = vec![Menu::Label { size: [240.0, 24.0] }];
        children.extend(
            self.some(1..4, |me| me.control(&[32.0, 80.0, 96.0, 200.0, 320.0, 640.0], &[32.0, 40.0])),
        );
        self.line(Axis::Horizontal, &["center"], children)
    }

    fn shelf(&mut self) -> Menu {
        let size = self.one_of(&[[96.0, 96.0], [120.0, 180.0], [320.0, 180.0], [800.0, 240.0]]);
        let cards = self.some(1..6, |_| Menu::Control { size });
        self.line(Axis::Horizontal, &["center"], cards)
    }

    fn panel(&mut self) -> Menu {
        let children = match self.0.u8(..4) {
            0 => self.some(2..8, |me| me.control(&[160.0, 240.0, 400.0], &[48.0])),
            1 => self.some(2..8, Self::form_row),
            2 => self.some(1..4, Self::shelf),
            _ => {
                let size = [self.one_of(&[64.0, 96.0, 144.0]); 2];
                return Menu::Grid {
                    gap: self.one_of(&[4.0, 12.0]),
                    columns: self.0.usize(2..7),
                    children: self.some(3..20, |_| Menu::Control { size }),
                };
            }
        };
        self.line(Axis::Vertical, &["start", "start", "center"], children)
    }

    fn screen(&mut self) -> Menu {
        let panels = self.some(1..4, Self::panel);
        let parts = [
            self.some(0..2, Self::bar),
            vec![self.line(Axis::Horizontal, &["start"], panels)],
            self.some(0..2, Self::bar),
        ];
        self.line(Axis::Vertical, &["start", "center", "end"], parts.concat())
    }
}

#[test]
fn a_thousand_generated_screens_are_faultless() {
    (0..1000).for_each(|seed| assert_faultless(&Generator(Rng::with_seed(seed)).screen()));
}

#[test]
fn on_generated_screens_every_run_is_undone_by_the_opposite_presses_and_stays_faultless() {
    for seed in 0..200 {
        let menu = Generator(Rng::with_seed(seed)).screen();
        let ((mut ui, count), rects) = (menu.show(), rects_of(&menu));
        // Each move that a run makes, which may differ from a lone press's.
        let mut picks = [(); 2].map(|()| vec![[None; 4]; count]);
        for (start, direction) in (0..count).flat_map(|start| Direction::ALL.map(|way| (start, way))) {
            ui.select(&start.to_string());
            let mut press = |direction: Direction| {
                ui.press(Nav::from(direction));
                ui.selected_name().unwrap().parse::<usize>().unwrap()
            };
            let mut way = vec![start];
            while let Some(next) = Some(press(direction)).filter(|next| !way.contains(next)) {
                picks[usize::from(way.len() > 1)][way[way.len() - 1]][direction as usize] = Some(next);
                way.push(next);
            }
            for came_from in way.into_iter().rev().skip(1) {
                assert_eq!(
                    press(direction.opposite()),
                    came_from,
                    "{direction:?} from {start} on {}",
                    json!(menu)
                );
            }
        }
        let [lone, in_run] = picks;
        let found =
            faults(&menu, &rects, |from, way| in_run[from][way as usize].or(lone[from][way as usize]));
        let found = Vec::from_iter(found.into_iter().filter(|fault| !fault.starts_with("not everything")));
        assert_eq!(found, [""; 0], "{}", json!(menu));
    }
}

#[test]
fn each_generated_screen_mirrored_is_its_own_mirror_image_in_layout_and_in_moves() {
    for seed in 0..1000 {
        let menu = Generator(Rng::with_seed(seed)).screen();
        let [(mut plain, count), (mut mirrored, _)] = [false, true].map(|it| menu.show_mirrored(it));
        let width = plain.root().rect().width();
        for name in (0..count).map(|index| index.to_string()) {
            let [left, right] = [&plain, &mirrored].map(|ui| ui.get(&name).id());
            assert_eq!(
                mirrored.get(&name).rect(),
                flipped(plain.get(&name).rect(), width),
                "{}",
                json!(menu)
            );
            for direction in Direction::ALL {
                let opposite = swapped(direction.into()).direction().unwrap();
                let pick = plain.neighbour(left, direction).and_then(|to| to.name());
                assert_eq!(
                    mirrored.neighbour(right, opposite).and_then(|to| to.name()),
                    pick,
                    "{}",
                    json!(menu)
                );
            }
        }
        // A run has lanes and a memory.
        let mut rng = Rng::with_seed(seed);
        for command in (0..12).map(|_| Nav::from(Direction::ALL[rng.usize(..4)])) {
            plain.press(command);
            mirrored.press(swapped(command));
            assert_eq!(mirrored.selected_name(), plain.selected_name(), "{}", json!(menu));
        }
    }
}
