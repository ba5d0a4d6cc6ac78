//! Wrapping rows, columns of measured items, and shelves.

use egui_reticle::prelude::*;

use super::super::live::STICKS;
use super::super::model::{Edit, TEXTS, pick};
use super::{CELL, Maker};

impl Maker {
    pub(super) fn tags(&mut self) -> View {
        let (tag, live) = (self.patched(CELL), self.model.lists[0].clone());
        let live = self.rng.bool().then(|| each(&live, |item| item % 16, move |item| tag(item % 16, *item)));
        let tags = wrapping_row((self.children(), live)).max_width(320.0);
        let tags = match self.rng.u8(..5) {
            0 => tags.spacing(self.length().map(Vec2::splat)),
            1 => tags.padding(self.length().map(Padding::from)).align(self.align()),
            _ => tags,
        };
        self.dress(tags)
    }

    /// Some entries are plain text, and one of the model's texts is in others.
    pub(super) fn log(&mut self) -> View {
        let (list, control, typed) = (self.rng.usize(..2), self.later(CELL), self.model.texts[0].clone());
        let is_plain = self.one_in(4);
        let entry = move |item: &usize, _: &_| {
            let words = if item.is_multiple_of(7) { label(&typed) } else { label(TEXTS[item % TEXTS.len()]) };
            column((words, (!is_plain && item % 4 < 3).then(|| control(*item as u64 % 3))))
        };
        let mut log = virtual_column(&self.model.lists[list], entry).max_height(160.0);
        log = match self.rng.u8(..8) {
            0 => log.gap(self.length()),
            1 => log.padding(self.length().map(Padding::from)),
            2 => log.bars(Bars::Selectable),
            3 => log.follow(pick(&mut self.rng, &[Follow::Centered, Follow::At(20.0)])),
            4 | 5 => log.keyed_by(|item| *item),
            _ => log,
        };
        if self.rng.bool() {
            log = log.sticky_headers(|item| item / 6);
        }
        if self.one_in(3) {
            let (model, item) = (self.model.clone(), self.rng.usize(..1000));
            log = log.on_near_start(0_usize).on_near_end(usize::MAX).on_action(move |_, at: &usize| {
                if model.burns_fuel() {
                    model.edit(Edit::Insert { list, at: *at, item });
                }
            });
        }
        if self.rng.bool() {
            self.dress(log)
        } else {
            stack(self.dress(log.stick_to_end())).id(STICKS).into()
        }
    }

    pub(super) fn shelves(&mut self) -> View {
        let (card, cards, remembers) = (self.later(CELL), self.list(), self.rng.bool());
        let card = std::rc::Rc::new(card);
        let shelf = move |_: &usize, _: &_| {
            let card = card.clone();
            let shelf =
                virtual_grid(&cards, move |item, _| card(*item as u64 % 3)).rows(1).cell([90.0, 50.0]);
            if remembers { shelf.remember_selection() } else { shelf }
        };
        let shelves = self.list();
        if self.rng.bool() {
            self.dress(virtual_column(&shelves, shelf).max_width(280.0).max_height(140.0))
        } else {
            let page = virtual_list(&shelves, shelf).row_height(64.0).keyed_by(|item| *item);
            self.dress(page.max_width(280.0).max_height(140.0))
        }
    }
}
