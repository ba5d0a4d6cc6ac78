//! A million items in a virtual grid.

use egui_reticle::prelude::*;

use super::Gallery;
use super::chrome::{frame, panel};
use super::item::Item;

const ITEMS: u32 = 1_000_000;

#[derive(Clone, Copy)]
enum Action {
    Inspect(Item),
    /// Submit picks an item up, and Submit on another puts it there: dragging, for a pad.
    Handle(Item),
    Move {
        item: Item,
        onto: Item,
    },
}

#[derive(Clone)]
struct Inventory {
    all: List<Item>,
    shown: List<Item>,
    filter: State<String>,
    inspected: State<Item>,
    carried: State<Option<Item>>,
}

pub fn page(gallery: &Gallery) -> View {
    let all = List::from_iter((0..ITEMS).map(Item));
    let inventory = Inventory {
        shown: all.snapshot().into(),
        all,
        filter: State::default(),
        inspected: State::new(Item(0)),
        carried: State::new(None),
    };
    let carried = inventory.carried.clone();
    let tiles = virtual_grid(&inventory.shown, move |item, _| tile(*item, &carried))
        .cell([118.0, 108.0])
        .spacing(6.0)
        .stretch(true);
    let tiles = tiles.padding(Padding { right: 14.0, ..3.0.into() }).first_selected().named("Items");
    let nothing = caption("Nothing matches.")
        .anchor(Anchor::at(Align2::CENTER_CENTER))
        .visible(inventory.shown.map(|items| items.is_empty()));
    let search = stack(text_field(&inventory.filter).placeholder("Filter by name").live())
        .padding(Padding { right: 14.0, ..3.0.into() });
    let shelves = column((search, stack((tiles, nothing)).grow())).flexible_width(1.0).preferred_width(0.0);
    let body = row((shelves, details(&inventory.inspected).visible(gallery.is_wide())))
        .gap(16.0)
        .expand([false, true]);

    let count = caption(inventory.shown.map(|items| format!("{} items", grouped(items.len()))));
    let hint = inventory.carried.map(|carried| {
        carried.map_or("Drag an item, or select it, to move it".to_owned(), |item| {
            format!("Choose a place for the {}", item.name())
        })
    });
    let filtering = inventory.clone();
    frame(gallery, "Inventory", count, body, caption(hint))
        .listen(&inventory.filter.clone(), move |_, _| filtering.apply_filter())
        .on_action(move |_, action: &Action| inventory.act(*action))
        .into()
}

impl Inventory {
    fn apply_filter(&self) {
        let wanted = self.filter.get().trim().to_lowercase();
        let matches: Vec<_> =
            Item::design_names().map(|name| name.to_lowercase().contains(&wanted)).collect();
        self.shown.reset(self.all.snapshot().iter().copied().filter(|item| matches[item.design()]));
    }

    fn act(&self, action: Action) {
        match (action, self.carried.get()) {
            (Action::Inspect(item), _) => self.inspected.set(item),
            (Action::Handle(item), None) => self.carried.set(Some(item)),
            (Action::Handle(onto), Some(item)) | (Action::Move { item, onto }, _) => {
                self.carried.set(None);
                for list in [&self.all, &self.shown] {
                    let items = list.snapshot();
                    if let Some((from, to)) = items.index_of(&item).zip(items.index_of(&onto)) {
                        list.move_item(from, to).expect("both indices were just found");
                    }
                }
            }
        }
    }
}

fn tile(item: Item, carried: &State<Option<Item>>) -> View {
    let picture = canvas((), move |cx, ()| item.paint(cx)).flexible_height(1.0);
    column((picture, caption(item.name()).align(Align2::CENTER_CENTER).ellipsis()))
        .padding((4.0, 10.0))
        .gap(6.0)
        .background(Background::Control)
        .named(format!("{} {}", item.name(), item.0 + 1))
        .alpha(carried.map(move |carried| if *carried == Some(item) { 0.45 } else { 1.0 }))
        .on_click(Action::Handle(item))
        .on_select(Action::Inspect(item))
        .draggable(item)
        .on_drop(move |cx, dropped: &Item| cx.emit(Action::Move { item: *dropped, onto: item }))
        .into()
}

fn details(item: &State<Item>) -> Element<egui_reticle::widgets::Stack> {
    let stats = ["Power", "Condition", "Weight"].into_iter().zip(0..).map(|(name, which)| {
        row((
            caption(name).width(90.0),
            progress(item.map(move |item| item.stat(which)))
                .flexible_width(1.0)
                .preferred_width(0.0)
                .named(name),
        ))
    });
    let rarity =
        caption(item.map(|item| format!("{} · No. {}", item.rarity().0, grouped(item.0 as usize + 1))))
            .restyle_with(item, |theme, item: &Item| {
                let darkening = if theme.text.intensity() < 0.5 { 0.65 } else { 0.0 };
                theme.weak_text = item.rarity().1.lerp_to_gamma(theme.text, darkening);
            });
    let picture = canvas(item, |cx, item: &Item| item.paint(cx)).height(170.0);
    panel(
        column((
            picture,
            label(item.map(|item| item.name())).text_size(26.0),
            rarity,
            stack(()).height(4.0),
            stats,
        ))
        .gap(12.0),
    )
    .min_width(320.0)
    .max_width(320.0)
}

/// A number with commas between its thousands.
fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
