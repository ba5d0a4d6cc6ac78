//! Ties a list of options to a state: the data side of a dropdown or a stepper.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::fitting::{Ruler, paint_fitted};
use super::live_text::Follower;
use super::options::{Index, Options};
use super::{AsChoice, IntoLiveText, LiveText};
use crate::prelude::*;
use crate::reactive::im::OrdSet;
use crate::reactive::{Value, same};

/// How a state of type `V` says which options are chosen.
pub(super) struct Rule<O, V> {
    /// Given the value, an option, its index and the last index.
    is_chosen: fn(&V, &O, Index, Index) -> bool,
    pick: fn(&mut V, &O, Index),
    /// Where the chosen options are, as far as that is known without searching a list.
    indices: fn(&V, &Options<O>) -> Vec<Index>,
    /// How many are chosen, if that can be more than one.
    several: Option<fn(&V) -> usize>,
}

impl<O: AsChoice> Rule<O, O::Value> {
    pub fn by_value() -> Self {
        Self {
            is_chosen: |value, option, _, _| same(value, option.value()),
            pick: |value, option, _| value.clone_from(option.value()),
            indices: |value, options| Vec::from_iter(options.index_in_range(value)),
            several: None,
        }
    }
}

impl<O: AsChoice> Rule<O, usize> {
    pub fn by_index() -> Self {
        Self {
            is_chosen: |value, _, index, last| last.min(*value as Index) == index,
            pick: |value, _, index| *value = index.try_into().unwrap_or(*value),
            indices: |value, options| Vec::from_iter(options.last().map(|last| last.min(*value as Index))),
            several: None,
        }
    }
}

pub(super) fn clamped(index: usize, count: usize) -> Option<usize> {
    Some(index.min(count.checked_sub(1)?))
}

impl<O: AsChoice<Value: Ord>> Rule<O, OrdSet<O::Value>> {
    pub fn several() -> Self {
        Self {
            is_chosen: |chosen, option, _, _| chosen.contains(option.value()),
            pick: |chosen, option, _| {
                _ = chosen.remove(option.value()).or_else(|| chosen.insert(option.value().clone()))
            },
            indices: |chosen, options| chosen.iter().filter_map(|it| options.index_in_range(it)).collect(),
            several: Some(OrdSet::len),
        }
    }
}

/// Clones share everything, so a list's rows can pick for their dropdown.
#[derive(Clone)]
pub(super) struct Picker<O, V> {
    pub options: Options<O>,
    pub state: State<V>,
    rule: Rc<Rule<O, V>>,
    /// The first chosen option. Trying it first makes most look-ups take constant time.
    current: Rc<Cell<Option<Index>>>,
    /// The option picked last. It tells equal options apart, but the app may have refused it.
    picked: Rc<Cell<Option<Index>>>,
    format: Rc<RefCell<Option<Format<O>>>>,
    follower: Follower,
}

type Format<O> = Box<dyn Fn(&O) -> LiveText>;

/// What a closed picker shows.
pub(super) struct Shown<O> {
    pub option: Option<O>,
    pub text: Text,
    /// The longest of the first, the last and the chosen options, which sets the width.
    longest: Text,
    has_images: bool,
}

impl<O> Default for Shown<O> {
    fn default() -> Self {
        Self { option: None, text: Text::default(), longest: Text::default(), has_images: false }
    }
}

impl<O: AsChoice, V: Value> Picker<O, V> {
    pub fn new(options: Options<O>, state: &State<V>, rule: Rule<O, V>) -> Self {
        let (current, picked, format, follower) = Default::default();
        Self { options, state: state.clone(), rule: Rc::new(rule), current, picked, format, follower }
    }

    pub fn set_format<M, T: IntoLiveText<M>>(&self, format: impl Fn(&O) -> T + 'static) {
        self.format.replace(Some(Box::new(move |option| format(option).into_live_text())));
    }

    pub fn text_of(&self, option: &O) -> LiveText {
        self.format.borrow().as_ref().map_or_else(|| option.live_text(), |format| format(option))
    }

    pub fn current(&self) -> Option<Index> {
        self.picked.get().filter(|index| self.has_chosen(*index)).or(self.current.get())
    }

    fn has_chosen(&self, index: Index) -> bool {
        let is_chosen =
            |(option, last)| self.state.with(|it| (self.rule.is_chosen)(it, &option, index, last));
        self.options.get(index).zip(self.options.last()).is_some_and(is_chosen)
    }

    /// The current option, or if that is disabled the next that is not, or else the one before.
    pub fn nearest_enabled(&self) -> Index {
        let last = self.options.last().unwrap_or(0);
        let current = self.current().unwrap_or(0).min(last);
        let mut outwards = (current..=last).chain((0..current).rev());
        outwards.find(|index| self.options.is_enabled(*index)).unwrap_or(current)
    }

    pub fn takes_several(&self) -> bool {
        self.rule.several.is_some()
    }

    pub fn pick(&self, index: Index, source: Source) {
        if let Some(option) = self.options.get(index).filter(AsChoice::is_enabled) {
            self.picked.set((!self.takes_several()).then_some(index));
            self.state.update_from(source, |value| (self.rule.pick)(value, &option, index));
        }
    }

    pub fn is_chosen(&self, option: &O, index: Derived<Index>) -> Derived<bool> {
        let (option, is_chosen) = (option.clone(), self.rule.is_chosen);
        // A range leaves the list empty, and never changes its length.
        let unlisted = self.options.last().unwrap_or(0);
        let last =
            self.options.list.map(move |list| (list.len() as Index).checked_sub(1).unwrap_or(unlisted));
        combine((&self.state, index, last), move |(value, index, last)| {
            is_chosen(&value, &option, index, last)
        })
    }

    /// Calls `changed` with what to show, whenever the value, the options or their texts change.
    pub fn bind<W: Widget>(&self, element: Element<W>, changed: fn(&mut W, Shown<O>)) -> Element<W> {
        let [for_value, for_options, for_texts] = [self; 3].map(Self::clone);
        let follow = move |widget: &mut W, (edits, _): (Vec<ListChange<O>>, _)| {
            let moved = |index| edits.iter().try_fold(index as usize, |index, edit| edit.new_position(index));
            for_options.current.set(for_options.current().and_then(moved).map(|index| index as Index));
            changed(widget, for_options.shown());
        };
        let element = element.bind(&self.state, move |widget, _: V| changed(widget, for_value.shown()));
        element
            .bind(Prop::from_list(&self.options.list), follow)
            .bind(self.follower.changes(), move |widget, ()| changed(widget, for_texts.shown()))
    }

    fn shown(&self) -> Shown<O> {
        /// Measuring every option would make a long list slow to show.
        const SAMPLED: Index = 16;
        let (options, value) = (&self.options, self.state.get());
        let (listed, last) = (options.list.snapshot(), options.last().unwrap_or(0));
        let is_chosen = |(index, option): &(Index, &O)| (self.rule.is_chosen)(&value, option, *index, last);
        let found = (0..).zip(&listed).filter(is_chosen).map(|(index, _)| index);
        let hinted = self.current().filter(|index| !self.takes_several() && self.has_chosen(*index));
        let most = self.rule.several.map_or(1, |count| count(&value));
        let mut chosen =
            hinted.into_iter().chain((self.rule.indices)(&value, options)).chain(found).take(most);
        let (first, others) = (chosen.next(), chosen.count());
        self.current.set(first);
        self.picked.set(None);

        let option = first.and_then(|index| options.get(index));
        let ends = (0..SAMPLED).chain((last.saturating_sub(SAMPLED - 1).max(SAMPLED)..=last).rev());
        let sample = Vec::from_iter(ends.chain(first).filter_map(|index| options.get(index)));
        let texts = Vec::from_iter(sample.iter().map(|option| self.text_of(option)));
        self.follower.follow(&texts);
        let text = texts.last().filter(|_| option.is_some()).map(LiveText::get);
        let text = text.map(|text| {
            if others > 0 {
                crate::rich([crate::span(text), crate::span(format!(" +{others}"))])
            } else {
                text
            }
        });
        let longest =
            texts.iter().map(LiveText::get).max_by_key(|text| text.chars().count()).unwrap_or_default();
        let has_images = sample.iter().any(|option| option.image().is_some());
        Shown { option, text: text.unwrap_or_default(), longest, has_images }
    }
}

impl<O: AsChoice> Shown<O> {
    /// The width that the options need, going by a sample.
    pub fn width(&self, ruler: &Ruler<'_>) -> f32 {
        // The longest by characters is not always the widest, hence one character's grace.
        ruler.natural(&self.longest).x + ruler.em() + self.image_width(ruler)
    }

    /// The height of a control that has this much room for them. It does not change from option to option, so
    /// one very long option gets two lines and no more.
    pub fn height(&self, ruler: &Ruler<'_>, room: f32) -> SizeHint {
        let two_lines = ruler.height(&"\n".into(), room).preferred;
        SizeHint::exactly(
            ruler.height(&self.longest, room - self.image_width(ruler)).preferred.min(two_lines),
        )
    }

    fn image_width(&self, ruler: &Ruler<'_>) -> f32 {
        if self.has_images { 2.0 * ruler.theme().text_size } else { 0.0 }
    }
}

/// Paints an option's picture and text.
pub(super) fn paint_option(
    cx: &mut PaintCx<'_>,
    mut rect: Rect,
    image: Option<&Image>,
    text: &Text,
    align: Align2,
) {
    if let Some(image) = image {
        let size = cx.theme().text_size;
        let slot = Align2::LEFT_CENTER.align_size_within_rect(emath::vec2(size * 1.5, size * 1.2), rect);
        let tint =
            cx.blend(&PerLook { disabled: Color32::from_white_alpha(90), ..PerLook::all(Color32::WHITE) });
        cx.image(slot, &image.clone().fit(ImageFit::Contain), tint);
        rect.min.x += size * 2.0;
    }
    paint_fitted(cx, rect, text, align, cx.ink());
}
