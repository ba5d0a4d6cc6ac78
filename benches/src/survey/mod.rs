//! Every feature at a usual size and at ten and a hundred times it, through `Screen::show` and the Driver.
//!
//! A line is: name, interface, then nanoseconds at each of the three sizes. `build` is the first frame, and the
//! others are one frame with one change.

mod game;

use egui_reticle::prelude::*;
use egui_reticle::testing::Driver;
use egui_reticle::{Input, InputModule, ModuleCx, PointerId, TextureId, Tree};
use egui_reticle_tests::stage::Stage;

use crate::buttons::{WINDOW, names};
use crate::timing::{round, timed};

/// What to show, and what to change before frame number so-and-so.
type Scene = (View, Box<dyn FnMut(&mut Tree, usize)>);
/// A name, the usual size, and the scene of any size.
type Case = (&'static str, usize, fn(usize) -> Scene);

fn scene(view: impl Into<View>, change: impl FnMut(&mut Tree, usize) + 'static) -> Scene {
    (view.into(), Box::new(change))
}

/// Sends one input in each frame.
struct Script(Box<dyn Iterator<Item = Input>>);

impl InputModule for Script {
    fn poll(&mut self, cx: &mut ModuleCx<'_>) {
        if let Some(input) = self.0.next() {
            cx.send(input);
        }
    }
}

fn playing(view: impl Into<View>, input: impl FnMut(usize) -> Input + 'static) -> Scene {
    let mut script = Some(Script(Box::new((0..).map(input))));
    scene(view, move |tree, _| _ = script.take().map(|script| tree.add_module(script)))
}

/// A scene in which `commands` are given in turn.
fn pressing(view: impl Into<View>, commands: &'static [Nav]) -> Scene {
    playing(view, |frame| Input::Command(commands[frame % commands.len()], Source::Gamepad))
}

fn list<V: Into<View>>(count: usize, row: impl FnMut(usize) -> V) -> View {
    scroll(column((0..count).map(row).map(Into::<View>::into))).first_selected().into()
}

fn buttons(count: usize) -> View {
    list(count, |n| button(format!("Row {n}")))
}

/// A scene in which the first of many controls has its value changed.
fn changing<T: egui_reticle::reactive::Value, V: Into<View>>(
    count: usize,
    values: [T; 2],
    control: impl Fn(&State<T>) -> V,
) -> Scene {
    let first = State::new(values[0].clone());
    let view = list(count, |n| control(&if n == 0 { first.clone() } else { State::new(values[0].clone()) }));
    scene(view, move |_, frame| first.set(values[frame % 2].clone()))
}

fn editing(list: List<usize>, view: impl Into<View>) -> Scene {
    scene(view, move |_, frame| match frame % 2 {
        0 => list.insert(list.len() / 2, usize::MAX - frame).unwrap(),
        _ => _ = list.remove(list.len() / 2),
    })
}

fn lobby_row(&(id, ping): &(usize, usize)) -> View {
    row((label(format!("Player {id}")), label(format!("{ping} ms")), button("Kick"))).into()
}

const DOWN_UP: &[Nav] = &[Nav::Down, Nav::Up];

const CASES: &[Case] = &[
    ("move-in-column", 100, |n| pressing(buttons(n), DOWN_UP)),
    ("move-by-link", 100, |n| {
        pressing(
            list(n, |n| button(format!("Row {n}")).link(Direction::Down, "Row 9")),
            &[Nav::Down, Nav::Home],
        )
    }),
    ("home-and-end", 100, |n| pressing(buttons(n), &[Nav::End, Nav::Home])),
    ("paging-virtual", 10_000, |n| {
        pressing(
            virtual_list(n, |n, _| button(n.to_string())).first_selected(),
            &[Nav::PageDown, Nav::PageDown, Nav::Home],
        )
    }),
    ("hover", 100, |n| {
        playing(buttons(n), |frame| {
            Input::PointerMoved(PointerId::Mouse, pos2(50.0, (frame % 20) as f32 * 37.0))
        })
    }),
    ("toggle", 100, |n| changing(n, [false, true], |on| toggle("Toggle", on))),
    ("slider", 100, |n| changing(n, [10, 90], |value| slider(0..=100, value).label("Slider"))),
    ("stepper", 100, |n| changing(n, [1, 2], |value| stepper([1, 2, 3], value).label("Stepper"))),
    ("dropdown", 100, |n| changing(n, [1, 2], |value| dropdown([1, 2, 3], value).label("Dropdown"))),
    ("text-field", 100, |n| {
        changing(n, ["Ada", "Lin"].map(String::from), |text| text_field(text).label("Name"))
    }),
    ("progress", 100, |n| changing(n, [0.1, 0.9], |done| progress(done))),
    ("label", 100, |n| changing(n, ["Short", "Somewhat longer"], |text| label(text))),
    ("visible", 100, |n| changing(n, [true, false], |shown| button("Button").visible(shown))),
    ("images", 100, |n| {
        let icon = |n: usize| image(Image::new(TextureId::User(n as u64 % 4), [24.0, 24.0]));
        pressing(
            list(n, |n| row((icon(n), label("Item"))).selectable(true).background(Background::Control)),
            DOWN_UP,
        )
    }),
    ("dropdown-by-value", 1000, |n| {
        let (options, value) = (names(n), State::default());
        let view = dropdown(options.clone(), &value);
        scene(view, move |_, frame| value.set(options[n - 1 - frame % 2].clone()))
    }),
    ("open-and-close", 100, |n| {
        let open = State::new(false);
        scene(stack((buttons(n), modal(&open, || button("OK")))), move |_, frame| open.set(frame % 2 == 0))
    }),
    ("tabs", 100, |n| {
        pressing(tabs(&State::new(0), [0, 1].map(|_| tab("Tab", buttons(n)))), &[Nav::NextTab])
    }),
    ("deep-nesting", 2, |n| {
        let text = State::new(0);
        let nested = (0..n).fold(View::from(label(&text)), |inner, _| column(inner).padding(1.0).into());
        scene(nested, move |_, frame| text.set(10_usize.pow(frame as u32 % 4)))
    }),
    ("long-text", 1000, |n| {
        let position = ScrollPosition::new();
        let view = scroll(label("lorem ipsum ".repeat(n))).position(&position).max_height(200.0);
        scene(view, move |_, frame| position.scroll_to(Axis::Vertical, (frame % 2) as f64 * 10.0))
    }),
    ("all-bindings-at-once", 100, |n| {
        let count = State::new(0);
        scene(list(n, |_| label(&count)), move |_, frame| count.set(frame % 10))
    }),
    ("theme", 100, |n| {
        let theme = State::new(Theme::default());
        scene(stack(buttons(n)).theme(&theme), move |_, frame| {
            theme.set(if frame % 2 == 0 { Theme::console() } else { Theme::default() })
        })
    }),
    ("free-node-moving", 100, |n| {
        let place = |n: usize| {
            Rect::from_min_size(pos2((n % 20) as f32 * 95.0, (n / 20) as f32 * 216.0), vec2(90.0, 40.0))
        };
        let moving = State::new(place(0));
        let view = stack(((1..n).map(|n| button("Spot").rect(place(n))), button("Spot").rect(&moving)));
        scene(view, move |_, frame| moving.set(place(frame % 20)))
    }),
    ("each-edit", 100, |n| {
        let items = List::from_iter(0..n);
        editing(items.clone(), scroll(column(each(&items, |item| *item, |item| button(item.to_string())))))
    }),
    ("each-patch", 100, |n| {
        let items = List::from_iter((0..n).map(|id| (id, 0)));
        let view = scroll(column(each(&items, |item| item.0, lobby_row)));
        scene(view, move |_, frame| items.set(3, (3, frame % 10)).unwrap())
    }),
    ("update", 100, |n| {
        let view = move |frame: usize| list(n, |id| lobby_row(&(id, if id == 3 { frame % 10 } else { 0 })));
        scene(view(0), move |tree, frame| tree.update(view(frame)))
    }),
    ("virtual-edit", 10_000, |n| {
        let items = List::from_iter(0..n);
        editing(items.clone(), virtual_list(&items, |item, _| button(item.to_string())))
    }),
    ("virtual-1000-edits", 10_000, |n| {
        let items = List::from_iter(0..n);
        let view = virtual_list(&items, |item, _| button(item.to_string()));
        scene(view, move |_, frame| (0..1000).for_each(|edit| items.set(edit * (n / 1000), frame).unwrap()))
    }),
    ("paging-measured", 10_000, |n| {
        let entry = |n: &usize, _: &_| label("word ".repeat(n % 97)).selectable(true);
        pressing(virtual_column(n, entry).first_selected(), &[Nav::PageDown, Nav::PageDown, Nav::Home])
    }),
    ("shelves", 1000, |n| {
        let shelf = move |_: &usize, _: &_| {
            virtual_grid(n, |n, _| button(n.to_string())).rows(1).remember_selection()
        };
        let page = virtual_list(n, shelf).row_height(120.0).first_selected();
        pressing(page, &[Nav::End, Nav::PageDown, Nav::PageDown, Nav::Home, Nav::PageUp, Nav::PageUp])
    }),
    ("wrapping-row", 100, |n| {
        let first = State::new("Tag");
        let view = scroll(wrapping_row((button(&first), (1..n).map(|n| button(n.to_string())))));
        scene(view, move |_, frame| first.set(["Tag", "A longer tag"][frame % 2]))
    }),
    ("overlay", 100, |n| {
        let (view, mut press) = pressing(buttons(n), &[Nav::End, Nav::Home]);
        scene(view, move |tree, frame| {
            tree.configure(|settings| settings.show_navigation = true);
            press(tree, frame);
        })
    }),
];

/// Nanoseconds for the first frame and for a later one.
type Interface = fn(fn(usize) -> Scene, usize) -> [f64; 2];

const INTERFACES: [(&str, Interface); 3] = [
    ("show", |make, size| show(make, size, false)),
    ("accesskit", |make, size| show(make, size, true)),
    ("driver", driver),
];

fn best(mut frame: impl FnMut(usize)) -> f64 {
    let mut numbers = 0..;
    (0..4).map(|_| round(&mut || timed(|| numbers.next().map(&mut frame)))).fold(f64::MAX, f64::min)
}

fn show(make: fn(usize) -> Scene, size: usize, with_accesskit: bool) -> [f64; 2] {
    let (mut stage, (view, mut change)) = (Stage::new(WINDOW), make(size));
    if with_accesskit {
        stage.ctx.enable_accesskit();
    }
    stage.frame(|ui| _ = ui.label("Loads the fonts"));
    let start = std::time::Instant::now();
    let mut screen = Screen::new(view);
    stage.frame(|ui| _ = screen.show(ui));
    let first = start.elapsed().as_nanos() as f64;
    let frame = |number| {
        change(&mut screen, number);
        stage.frame(|ui| _ = screen.show(ui));
    };
    [first, best(frame)]
}

fn driver(make: fn(usize) -> Scene, size: usize) -> [f64; 2] {
    let ((view, mut change), start) = (make(size), std::time::Instant::now());
    let mut ui = Driver::with_size(view, WINDOW);
    let first = start.elapsed().as_nanos() as f64;
    let frame = |number| {
        change(&mut ui, number);
        ui.advance(1.0 / 60.0);
    };
    [first, best(frame)]
}

/// Work with no screen: a name, the usual size, and what to do once at any size.
type Plain = (&'static str, usize, fn(usize) -> Box<dyn FnMut(usize)>);

const SIGNALS: &[Plain] = &[
    ("list-insert", 10_000, |n| {
        let items = List::from_iter(0..n);
        Box::new(move |at| _ = items.insert(at * 7919 % n, at).and_then(|()| items.remove(at * 104_729 % n)))
    }),
    ("lenses-heard", 10, |n| {
        let (whole, listeners) = (State::new(vec![0; 16]), Listeners::new());
        (0..n).for_each(|field| listeners.on_change(&whole.map(move |all| all[field % 16]), |_| ()).keep());
        Box::new(move |value| _ = (whole.update(|all| all[0] = value), listeners.flush()))
    }),
    ("changes-drained", 100, |n| {
        let state = State::new(0);
        let mut changes = state.changes();
        Box::new(move |_| _ = ((0..n).for_each(|value| state.set(value)), changes.drain()))
    }),
    ("undo", 10, |n| {
        let state = State::new(0);
        let history = History::new(&state);
        (1..n).for_each(|value| state.set(value));
        Box::new(move |_| _ = (history.undo(), history.redo(), state.get()))
    }),
];

fn print(name: &str, interface: &str, times: [f64; 3]) {
    println!("{name}\t{interface}\t{:.0}\t{:.0}\t{:.0}", times[0], times[1], times[2]);
}

pub fn run(wanted: &dyn Fn(&str) -> bool) {
    let sizes = |usual: usize| [usual, usual * 10, usual * 100];
    for (name, usual, make) in CASES.iter().chain(game::CASES).filter(|case| wanted(case.0)) {
        for (interface, time) in INTERFACES {
            let times = sizes(*usual).map(|size| time(*make, size));
            if interface == "show" {
                print(name, "build", times.map(|[first, _]| first));
            }
            print(name, interface, times.map(|[_, later]| later));
        }
    }
    for (name, usual, make) in SIGNALS.iter().filter(|case| wanted(case.0)) {
        print(name, "signals", sizes(*usual).map(|size| best(make(size))));
    }
}
