//! An inventory for a pad: carry items, hold to dismantle, read tooltips, and pick a spell from a wheel.
//! It prints the feedback that a game would play sounds for.

use std::sync::mpsc::Receiver;

use egui_reticle::prelude::*;
use egui_reticle::{Feedback, Pulse};
use egui_reticle_examples::gallery::item::Item;

const DISMANTLE: Nav = Nav::App("dismantle");
const WHEEL: Nav = Nav::App("wheel");
const SPELLS: [&str; 8] = ["Fire", "Frost", "Storm", "Ward", "Heal", "Blink", "Summon", "Light"];

#[derive(Clone, Default)]
struct Game {
    bag: List<Item>,
    belt: [State<Option<Item>>; 4],
    selected: State<Option<Item>>,
    is_carrying: State<bool>,
    gold: State<u32>,
    spell: State<&'static str>,
    is_wheel_open: State<bool>,
    press_twice: State<bool>,
    news: List<(String, String)>,
}

impl Game {
    /// Takes items from wherever they are.
    fn take(&self, items: &[Item]) {
        self.bag.retain(|item| !items.contains(item));
        self.belt.iter().for_each(|slot| slot.update(|held| _ = held.take_if(|item| items.contains(item))));
    }

    fn put_in_bag(&self, item: Item, onto: Item) {
        let [from, to] = [item, onto].map(|wanted| self.bag.position(|it| *it == wanted));
        if let Some((from, to)) = from.zip(to) {
            _ = self.bag.move_item(from, to);
        } else {
            self.take(&[item]);
            _ = self.bag.insert(to.unwrap_or(0), item);
        }
    }

    fn put_on_belt(&self, item: Item, slot: &State<Option<Item>>) {
        self.take(&[item]);
        if let Some(old) = slot.get() {
            _ = self.bag.insert(0, old);
        }
        slot.set(Some(item));
    }

    fn dismantle(&self, items: &[Item], title: String) {
        let worth: u32 = items.iter().map(|item| (item.stat(0) * 120.0) as u32).sum();
        self.take(items);
        self.gold.update(|gold| *gold += worth);
        self.news.push((title, format!("+{worth} gold")));
    }
}

fn tile(game: &Game, item: Item) -> Element<impl Widget + use<>> {
    let card = move || {
        let stat = |(name, which)| row((caption(name).width(90.0), progress(item.stat(which)).width(140.0)));
        let stats = ["Power", "Condition", "Weight"].into_iter().zip(0..).map(stat);
        column((label(item.name()), caption(item.rarity().0).color(item.rarity().1), stats)).gap(4.0)
    };
    let selected = game.selected.clone();
    stack(canvas((), move |cx, ()| item.paint(cx)).grow())
        .padding(14.0)
        .background(Background::Control)
        // The theme's bright selection would drown the art.
        .restyle(|theme| {
            (theme.face.selected, theme.face.pressed) = (theme.track.normal, theme.track.highlighted)
        })
        .named(item.name())
        .selectable(true)
        .on_select_set(&game.selected, Some(item))
        .on(EventKind::Deselect, move |_, _| selected.set(None))
        .tooltip_with(card)
        .tooltip_side(Direction::Right)
        .draggable(item)
        .report_carried(&game.is_carrying)
}

fn belt_slot(game: &Game, slot: &State<Option<Item>>) -> View {
    let (shown, dropped, held) = (game.clone(), game.clone(), slot.clone());
    let content = switch(slot, move |item| match item {
        Some(item) => tile(&shown, *item).into_view(),
        None => button("+").named("Empty slot").tooltip("Carry an item here to equip it").into(),
    });
    stack(content)
        .size(88.0)
        .restyle(|theme| theme.control_height = 88.0)
        .on_drop(move |_, item: &Item| dropped.put_on_belt(*item, &held))
        .into()
}

fn side_panel(game: &Game) -> View {
    let salvager = game.clone();
    let salvage = move |cx: &mut Cx| {
        let common =
            Vec::from_iter(salvager.bag.snapshot().into_iter().filter(|it| it.rarity().0 == "Common"));
        match common.len() {
            0 => cx.feedback(Cue::Refused),
            count => salvager.dismantle(&common, format!("{count} items salvaged")),
        }
    };
    column((
        caption("BELT"),
        row(game.belt.iter().map(|slot| belt_slot(game, slot))),
        caption("SPELL"),
        button(&game.spell).on_click_set(&game.is_wheel_open, true).tooltip("Opens the spell wheel"),
        canvas(&game.selected, |cx, item: &Option<Item>| item.iter().for_each(|item| item.paint(cx))).grow(),
        button("Salvage common items").on_activate(salvage).hold_to_confirm(1.2),
        toggle("Press twice", &game.press_twice).tooltip("Confirm with a second press in place of a hold"),
    ))
    .padding(18.0)
    .background(Background::Panel)
    .into()
}

fn wheel(game: &Game) -> View {
    let (spell, pointed) = (game.spell.clone(), State::new(""));
    let content = move || {
        let (spell, shown) = (spell.clone(), pointed.clone());
        let segment = move |name: &&'static str| {
            label(*name)
                .on_click_set(&spell, *name)
                .on_click_close()
                .on_select_set(&shown, *name)
                .enabled(*name != "Summon")
        };
        radial_menu(SPELLS.to_vec(), segment).pick_on_release(WHEEL).children(heading(&pointed))
    };
    popup(&game.is_wheel_open, content).place(PopupPlace::Window(Align2::CENTER_CENTER)).dim(true).into()
}

fn inventory(game: &Game) -> View {
    let tiles = game.clone();
    let bag = virtual_grid(&game.bag, move |&onto, _| {
        let game = tiles.clone();
        tile(&tiles, onto).on_drop(move |_, item: &Item| game.put_in_bag(*item, onto))
    });
    let bag = bag.keyed_by(|item| item.0).cell([88.0, 88.0]).spacing(8.0).stretch(true).padding(4.0);
    let purse = label(game.gold.map(|gold| format!("{gold} gold"))).color(Theme::console().accent);
    let browsing = row((
        prompt(Nav::Submit, "Move"),
        prompt(DISMANTLE, "Dismantle").hold_to_confirm(0.8),
        prompt(WHEEL, "Spells"),
    ));
    let carrying = row((prompt(Nav::Submit, "Place"), prompt(Nav::Cancel, "Put back")));
    let toast = |(title, detail): &(String, String)| column((label(title), caption(detail))).gap(2.0);
    let commanded = game.clone();
    column((
        row((heading("Inventory"), spacer(Axis::Horizontal), purse)),
        row((bag.first_selected().grow(), side_panel(game))).gap(20.0).expand([false, true]).grow(),
        browsing.gap(28.0).visible(game.is_carrying.map(|is| !is)),
        carrying.gap(28.0).visible(&game.is_carrying),
        wheel(game),
        toasts(&game.news, toast).place(Align2::CENTER_TOP),
    ))
    .gap(16.0)
    .padding((40.0, 28.0))
    .background(Background::Screen)
    .theme(Theme::console())
    .on(EventKind::Command, move |cx, event| match (event, commanded.selected.get()) {
        _ if commanded.is_carrying.get() => cx.feedback(Cue::Refused),
        (Event::Command(WHEEL), _) => commanded.is_wheel_open.set(true),
        (Event::Command(DISMANTLE), Some(item)) => {
            commanded.dismantle(&[item], format!("{} dismantled", item.name()))
        }
        (Event::Command(DISMANTLE), None) => cx.feedback(Cue::Refused),
        _ => cx.pass(),
    })
    .into()
}

struct App {
    game: Game,
    screen: Screen,
    feedback: Receiver<Feedback>,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let press_twice = self.game.press_twice.get();
        if press_twice != self.screen.settings().press_twice {
            self.screen.configure(|settings| settings.press_twice = press_twice);
        }
        self.screen.show(ui);
        self.feedback.try_iter().for_each(|feedback| println!("{:?}", feedback.cue));
    }
}

fn main() -> std::process::ExitCode {
    let game = Game { bag: (0..2000).map(Item).collect(), spell: State::new(SPELLS[0]), ..Game::default() };
    game.belt[0].set(Some(Item(2003)));
    let mut screen =
        Screen::new(inventory(&game)).scaling(Scaling::Reference([1280.0, 720.0].into())).rumble(Pulse::of);
    let bindings = Bindings::default().with(DISMANTLE, Key::X).with(DISMANTLE, PadButton::West);
    screen.bindings().set(bindings.with(WHEEL, Key::C).with(WHEEL, PadButton::North));
    let feedback = screen.feedback();
    egui_reticle_examples::run("reticle-pad-controls", "Reticle: pad controls", |_| App {
        game,
        screen,
        feedback,
    })
}
