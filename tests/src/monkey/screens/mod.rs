//! Random screens made of every widget, with random settings and meddling handlers.

use egui_reticle::prelude::*;
use egui_reticle::{TextureId, widgets::HasCells};
use fastrand::Rng;

use super::model::{Edit, Model, number, pick, text};
use super::steps::{COMMANDS, name};
use super::{motion, roster};

mod lists;

const DEEPEST: u8 = 3;
/// The depth that marks a cell of a virtual collection. If each took the selection as it was built, the view
/// would rightly chase them to the end of the list.
const CELL: u8 = DEEPEST + 1;

/// The number of the setting that makes a node draggable.
const DRAGS: u8 = 23;

/// The screen that `seed` stands for.
pub fn screen(model: &Model, seed: u64) -> View {
    let mut maker = Maker { model: model.clone(), rng: Rng::with_seed(seed), depth: 0 };
    let roster = roster::view(model, pick(&mut maker.rng, &roster::Kind::ALL), maker.later(CELL));
    let screen = row((roster, stack(maker.line()).grow())).align(Align2::LEFT_TOP);
    if model.has_motion { screen.motions(motion::motions(&mut maker.rng)) } else { screen }.into()
}

struct Maker {
    model: Model,
    rng: Rng,
    depth: u8,
}

/// What a handler does.
#[derive(Clone, Copy)]
enum Meddling {
    Edit(Edit),
    RemoveSelf,
    RemoveParent,
    HideParent,
    Add(u64),
    Select(u64),
    Command(Nav),
}

impl Maker {
    fn one_in(&mut self, odds: u8) -> bool {
        self.rng.u8(..odds) == 0
    }

    fn flag(&mut self) -> State<bool> {
        pick(&mut self.rng, &self.model.flags)
    }

    fn index(&mut self) -> State<usize> {
        pick(&mut self.rng, &self.model.indices)
    }

    fn list(&mut self) -> List<usize> {
        pick(&mut self.rng, &self.model.lists)
    }

    fn length(&mut self) -> Prop<f32> {
        if self.one_in(3) {
            pick(&mut self.rng, &self.model.numbers).into()
        } else {
            number(&mut self.rng).into()
        }
    }

    fn align(&mut self) -> Align2 {
        Align2(
            [0; 2].map(|_| pick(&mut self.rng, &[egui::Align::Min, egui::Align::Center, egui::Align::Max])),
        )
    }

    /// Builds content later, and the same for the same key.
    fn later(&mut self, depth: u8) -> impl Fn(u64) -> View + use<> {
        let (model, seed) = (self.model.clone(), self.rng.u64(..));
        move |key| Maker { model: model.clone(), rng: Rng::with_seed(seed ^ key), depth }.any()
    }

    /// Like `later`, for an item that is patched when its value changes. Only on a wild screen does its content change too.
    fn patched(&mut self, depth: u8) -> impl Fn(usize, usize) -> View + use<> {
        let (build, is_wild) = (self.later(depth), self.model.is_wild);
        move |key, value| build(if is_wild { value } else { key } as u64)
    }

    fn child(&mut self) -> View {
        self.later(self.depth + 1)(0)
    }

    fn children(&mut self) -> Vec<View> {
        (0..self.rng.usize(if self.depth == 0 { 3..9 } else { 0..6 })).map(|_| self.child()).collect()
    }

    fn any(&mut self) -> View {
        match self.rng.u8(..12) {
            _ if self.depth >= DEEPEST => self.leaf(),
            0..=4 => self.leaf(),
            5 | 6 => self.line(),
            7 | 8 => self.container(),
            _ => self.structure(),
        }
    }

    fn leaf(&mut self) -> View {
        macro_rules! dressed {
            ($element:expr) => {{
                let element = $element;
                self.dress(element)
            }};
        }
        let (model, words, key) = (self.model.clone(), text(&mut self.rng), self.rng.usize(..4));
        let (amount, typed) = (&model.numbers[key % 3], &model.texts[key % 2]);
        let command = [Nav::Submit, Nav::Down, Nav::NextTab, Nav::Previous][key];
        let option = |n: usize| choice(n, format!("Option {n}")).enabled(n != key);
        match self.rng.u8(..22) {
            0..=3 => dressed!(button(words)),
            4 => dressed!(label(typed)),
            5 => dressed!(toggle(words, &self.flag())),
            6 | 7 => {
                dressed!(toggle(format!("member {key}"), &model.group.member(key)).style(ToggleStyle::Radio))
            }
            8 => dressed!(slider(0.0..=100.0, amount).direction(Direction::ALL[key]).step(key as f64)),
            9 => dressed!(stepper(self.list(), &self.index()).label(words)),
            10 => dressed!(dropdown(self.list(), &self.index()).label(words)),
            11 if self.depth < CELL => {
                dressed!(dropdown_by_index([0, 1, 2, 3].map(option), &self.index()).open(&model.opens[0]))
            }
            12 => dressed!(dropdown_multi(self.list(), &model.several)),
            13 => dressed!(
                text_field(typed).limit(8).validate(|text| text.is_ascii().then_some(()).ok_or("no"))
            ),
            14 => dressed!(text_field(typed).live().keyboard_for_touch()),
            15 => dressed!(progress(amount)),
            16 => dressed!(prompt(Nav::Cancel, words)),
            17 => dressed!(rebind_key(words, command, &model.bindings)),
            18 => dressed!(rebind_button(words, command, &model.bindings)),
            19 => dressed!(island("island")),
            20 => dressed!(canvas(amount, |cx, radius: &f32| cx.fill(cx.rect(), *radius, cx.ink()))),
            _ => {
                let fits =
                    [ImageFit::Stretch, ImageFit::Contain, ImageFit::Cover, ImageFit::NineSlice(9.0.into())];
                dressed!(image(
                    Image::new(TextureId::Managed(0), [number(&mut self.rng), 32.0]).fit(fits[key])
                ))
            }
        }
    }

    fn line(&mut self) -> View {
        if self.depth > 0 && self.one_in(4) {
            return self.tags();
        }
        let line = if self.one_in(3) { row(self.children()) } else { column(self.children()) };
        let line = match self.rng.u8(..8) {
            0 => line.gap(self.length()),
            1 => line.padding(self.length().map(Padding::from)),
            2 => line.reversed(self.flag()),
            3 => line.align(self.align()).expand([self.rng.bool(), self.rng.bool()]),
            _ => line,
        };
        if self.depth == 0 { line.into() } else { self.dress(line) }
    }

    fn cells<W: HasCells>(&mut self, grid: Element<W>) -> View {
        let corners = [Corner::UpperLeft, Corner::UpperRight, Corner::LowerLeft, Corner::LowerRight];
        let grid = match self.rng.u8(..6) {
            0 => grid.columns(self.index().map(|count| count % 5)),
            1 => grid.rows(self.rng.usize(..3)),
            2 => grid.start_corner(pick(&mut self.rng, &corners)).align(self.align()),
            3 => grid.start_axis(Axis::Vertical).stretch(self.flag()),
            _ => grid,
        };
        self.dress(grid)
    }

    fn container(&mut self) -> View {
        match self.rng.u8(..10) {
            7 | 8 => self.log(),
            9 => self.shelves(),
            0 => {
                let grid =
                    grid(self.children()).cell(self.length().map(Vec2::splat)).spacing(number(&mut self.rng));
                self.cells(grid)
            }
            1 => {
                let stack = stack(self.children());
                self.dress(stack)
            }
            2 | 3 => {
                let (position, key) = (ScrollPosition::new(), self.rng.u8(..4));
                let view = scroll(column(self.children())).position(&position).max_height(90.0);
                let view = if key == 0 { view.both_axes().bars(Bars::Selectable) } else { view };
                let view = if key == 2 { view.follow(Follow::Centered) } else { view };
                row((self.dress(view), (key == 1).then(|| scrollbar(&position, Axis::Vertical)))).into()
            }
            4 if self.one_in(3) => {
                let (cell, sources) = (self.patched(CELL), (&self.model.lists[0].clone(), self.flag()));
                let some = combine(sources, |(items, all)| {
                    Vec::from_iter(items.into_iter().filter(|item| all || item % 2 == 0))
                });
                let list =
                    virtual_list(some, move |item, _| cell(item % 16 % 3, *item)).keyed_by(|item| item % 16);
                self.dress(list.max_height(140.0))
            }
            4 => {
                let cell = self.patched(CELL);
                let list = virtual_list(&self.list(), move |item, _| cell(0, item % 3)).max_height(140.0);
                self.dress(list)
            }
            5 => {
                let cell = self.later(CELL);
                let grid =
                    virtual_grid(&self.list(), move |item, _| cell(*item as u64 % 3)).keyed_by(|item| *item);
                self.cells(grid.cell([90.0, 60.0]).max_width(300.0).max_height(140.0))
            }
            _ => {
                let pages: Vec<_> = self.children().into_iter().map(|page| tab("Tab", page)).collect();
                let tabs = tabs(&self.index(), pages);
                self.dress(tabs)
            }
        }
    }

    fn structure(&mut self) -> View {
        let (part, open) = (self.later(self.depth + 1), pick(&mut self.rng, &self.model.opens));
        match self.rng.u8(..6) {
            0 => when(self.flag(), move || part(0)),
            1 => switch(&self.index(), move |index| part(*index as u64)),
            2 => {
                let row = self.patched(DEEPEST - u8::from(self.depth < 2));
                each(&self.model.lists[0], |item| item % 16, move |item| row(item % 16, *item))
            }
            3 => page_stack(&self.model.pages, move |page| part(*page as u64)).into(),
            4 if self.one_in(3) => {
                let content = self.patched(self.depth + 1);
                modal_for(&self.model.group, move |member| content(0, *member)).into()
            }
            4 => modal(&open, move || part(0)).into(),
            _ => {
                let place = PopupPlace::Beside(pick(&mut self.rng, &Direction::ALL));
                let content = popup(&open, move || part(0)).place(place);
                self.dress(button("More").on_click_set(&open, true).children(content))
            }
        }
    }

    fn dress<W: Widget>(&mut self, mut element: Element<W>) -> View {
        let mut chosen = Vec::new();
        for _ in 0..self.rng.u8(..4) {
            element = if self.one_in(3) { self.meddle(element) } else { self.setting(element, &mut chosen) };
        }
        if self.model.has_motion {
            // With a generator of its own, a screen is the same with motion and without.
            element = motion::dress(element, &self.model, &mut Rng::with_seed(!self.rng.get_seed()));
        }
        let (flag, is_watched) = (self.flag(), self.rng.bool() && !self.model.is_wild);
        if is_watched { self.model.ledger.watch(element, &flag, chosen.contains(&DRAGS)) } else { element }
            .into()
    }

    fn setting<W: Widget>(&mut self, element: Element<W>, chosen: &mut Vec<u8>) -> Element<W> {
        let modes = [NavMode::None, NavMode::Horizontal, NavMode::Vertical, NavMode::Explicit];
        let odd = number(&mut self.rng);
        let transitions = [
            Transition::None,
            Transition::Tint(Tint { multiplier: odd, ..Tint::default() }),
            Transition::Animate(Animation::default()),
            Transition::Animate(Animation {
                scale: PerLook::all(odd),
                offset: PerLook::all(Vec2::X * odd),
                ..Animation::default()
            }),
        ];
        let direction = pick(&mut self.rng, &Direction::ALL);
        let setting = pick(&mut self.rng, &[0, 0, 2, 2, 26]);
        let setting = if self.one_in(5) { setting } else { self.rng.u8(4..27) };
        // Of two states bound to one setting the last to change wins, but after a patch the last to be given.
        let same_as = |setting| match setting {
            21 => 0,
            10 => 9,
            other => other,
        };
        if chosen.iter().any(|other| same_as(*other) == same_as(setting)) {
            return element;
        }
        chosen.push(setting);
        match setting {
            0 => element.visible(self.flag()),
            2 => element.enabled(self.flag()),
            4 => element.selectable(self.flag()),
            5 => element.width(self.length()),
            6 => element.min_height(self.length()),
            7 => element.flexible_height(self.length()),
            8 => element.alpha(self.length().map(|alpha| alpha / 100.0)),
            9 => element.anchor(Anchor::at(self.align()).offset([number(&mut self.rng), 0.0])),
            10 => {
                element.rect(self.length().map(|at| Rect::from_min_size(pos2(at * 3.0, at), vec2(80.0, at))))
            }
            11 => element.navigation(pick(&mut self.rng, &modes)),
            12 => {
                self.model.has_links.set(true);
                element.link(direction, name(self.rng.u64(..)))
            }
            13 => element.wrap(direction.axis(), pick(&mut self.rng, &[Wrap::InLine, Wrap::NextLine])),
            14 => element.transition(pick(&mut self.rng, &transitions)),
            15 => element.first_selected(),
            16 => element.remember_selection(),
            17 => element.select_on_hover(),
            18 => element.pointer_through(self.flag()),
            19 => element.clip().background(Background::Control),
            20 => element.restyle_with(self.length(), |theme, gap| (theme.gap, theme.radius) = (*gap, *gap)),
            21 if self.depth < CELL => element.focus_scope().visible(pick(&mut self.rng, &self.model.opens)),
            22 => element.ignore_parent_groups().transition_target(),
            DRAGS => element.draggable(()).on_drop(|_, (): &()| ()),
            24 => element.on_click_close().keep_selection(),
            25 => element.id(["d", "e"][self.rng.usize(..2)]),
            _ => element.named(name(self.rng.u64(..))),
        }
    }

    fn meddle<W: Widget>(&mut self, element: Element<W>) -> Element<W> {
        use EventKind::*;
        let kinds = [
            Activate,
            Activate,
            Click,
            Enter,
            Exit,
            Select,
            Deselect,
            Move,
            Cancel,
            Scroll,
            Drop,
            LookChanged,
            Usable,
        ];
        let meddling = match self.rng.u8(..16) {
            0 => Meddling::RemoveSelf,
            1 => Meddling::RemoveParent,
            2 => Meddling::HideParent,
            3 => Meddling::Add(self.rng.u64(..)),
            4 | 5 => Meddling::Select(self.rng.u64(..)),
            6 => Meddling::Command(pick(&mut self.rng, &COMMANDS)),
            _ => Meddling::Edit(Edit::random(&mut self.rng)),
        };
        let (model, added, is_top) = (self.model.clone(), self.later(CELL), self.depth <= 1);
        element.on(pick(&mut self.rng, &kinds), move |cx, _| {
            cx.pass();
            if !model.burns_fuel() {
                return;
            }
            // An empty screen would waste the rest of the episode.
            let parent = cx.parent().filter(|_| !is_top).unwrap_or(cx.node());
            let keeps_nodes =
                matches!(meddling, Meddling::Edit(_) | Meddling::Select(_) | Meddling::Command(_));
            model.was_restructured.update(|was| was || !keeps_nodes);
            match meddling {
                Meddling::Edit(edit) => model.edit(edit),
                Meddling::RemoveSelf => cx.remove(cx.node()),
                Meddling::RemoveParent => cx.remove(parent),
                Meddling::HideParent => cx.set_visible(parent, false),
                Meddling::Add(key) => _ = cx.add(added(key)),
                Meddling::Select(key) => cx.select_named(name(key)),
                Meddling::Command(command) => cx.command(command),
            }
        })
    }
}
