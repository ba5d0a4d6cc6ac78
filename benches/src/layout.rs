//! Layout alone, of a grid of 10,000 real nodes, beside taffy.

use egui_reticle::Viewport;
use egui_reticle::host::Host;
use egui_reticle::prelude::*;
use taffy::prelude as css;

use crate::timing::{Race, race, timed};

const NODES: usize = 10_000;
const CELL: f32 = 16.0;
/// Room for 100 columns, and for 90.
const WIDTHS: [f32; 2] = [1600.0, 1440.0];

struct Both {
    tree: Host,
    text: State<usize>,
    taffy: css::TaffyTree,
    root: css::NodeId,
    leaves: Vec<css::NodeId>,
}

fn lay_out(tree: &mut Host, width: f32) {
    tree.begin_frame(0.0, Viewport::new([width, 2000.0]));
}

fn compute(taffy: &mut css::TaffyTree, root: css::NodeId, width: f32) {
    taffy.compute_layout(root, css::Size { width: css::length(width), height: css::length(2000.0) }).unwrap();
}

impl Both {
    fn new() -> Self {
        let text = State::new(0);
        let cells = (0..NODES).map(|n| if n == NODES / 2 { button(&text) } else { button(n.to_string()) });
        let tree = Host::new(grid(cells).cell(CELL).spacing(0.0));
        let mut taffy = css::TaffyTree::new();
        let leaves: Vec<_> = (0..NODES).map(|_| taffy.new_leaf(css::Style::DEFAULT).unwrap()).collect();
        let style = css::Style {
            display: css::Display::Grid,
            size: css::Size { width: css::percent(1.0), height: css::auto() },
            grid_template_columns: vec![css::repeat("auto-fill", vec![css::length(CELL)])],
            grid_auto_rows: vec![css::length(CELL)],
            ..css::Style::DEFAULT
        };
        let root = taffy.new_with_children(style, &leaves).unwrap();
        Self { tree, text, taffy, root, leaves }
    }

    fn assert_same_places(&mut self) {
        for width in WIDTHS {
            lay_out(&mut self.tree, width);
            compute(&mut self.taffy, self.root, width);
            let ours = self.tree.nodes().filter(|node| node.is_control()).map(|node| node.rect().min);
            let theirs = self.leaves.iter().map(|leaf| self.taffy.layout(*leaf).unwrap().location);
            assert!(ours.eq(theirs.map(|place| pos2(place.x, place.y))));
        }
    }
}

pub fn resize() -> Race {
    let mut both = Both::new();
    let (mut ours, mut theirs) = (WIDTHS.into_iter().cycle(), WIDTHS.into_iter().cycle());
    let race = race(
        || timed(|| lay_out(&mut both.tree, ours.next().unwrap())),
        || timed(|| compute(&mut both.taffy, both.root, theirs.next().unwrap())),
    );
    both.assert_same_places();
    race
}

pub fn leaf() -> Race {
    let (mut both, mut width) = (Both::new(), 0.0);
    let mut ours = || {
        both.text.update(|count| *count += 1);
        lay_out(&mut both.tree, WIDTHS[0]);
    };
    let mut peer = || {
        width = 8.0 - width;
        let style = css::Style {
            min_size: css::Size { width: css::length(width), height: css::auto() },
            ..css::Style::DEFAULT
        };
        both.taffy.set_style(both.leaves[NODES / 2], style).unwrap();
        compute(&mut both.taffy, both.root, WIDTHS[0]);
    };
    let race = race(|| timed(&mut ours), || timed(&mut peer));
    let changed =
        both.tree.nodes().filter(|node| node.is_control()).nth(NODES / 2).and_then(|node| node.name());
    assert_eq!(changed.as_deref(), Some(&*both.text.get().to_string()));
    both.assert_same_places();
    race
}
