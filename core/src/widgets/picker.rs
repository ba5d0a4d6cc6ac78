//! Ties a list of options to a state: the data side of a dropdown or a stepper.

use std::cell::Cell;
use std::rc::Rc;

use super::AsChoice;
use super::control::paint_text;
use crate::prelude::*;
use crate::reactive::im::OrdSet;
use crate::reactive::{Value, same};

/// How a state of type `V` says which options are chosen.
pub(super) struct Rule<O, V> {
    /// Given the value, an option, its index and the number of options.
    is_chosen: fn(&V, &O, usize, usize) -> bool,
    pick: fn(&mut V, &O, usize),
    /// Where the chosen option is, if the value says so without a search.
    index: fn(&V, usize) -> Option<usize>,
    /// How many are chosen, if that can be more than one.
    several: Option<fn(&V) -> usize>,
}

impl<O: AsChoice> Rule<O, O::Value> {
    pub fn by_value() -> Self {
        let pick = |value: &mut O::Value, option: &O, _| value.clone_from(option.value());
        let is_chosen = |value: &O::Value, option: &O, _, _| same(value, option.value());
        Self { is_chosen, pick, index: |_, _| None, several: None }
    }
}

impl<O> Rule<O, usize> {
    pub fn by_index() -> Self {
        Self {
            is_chosen: |value, _, index, count| clamped(*value, count) == Some(index),
            pick: |value, _, index| *value = index,
            index: |value, count| clamped(*value, count),
            several: None,
        }
    }
}

pub(super) fn clamped(index: usize, count: usize) -> Option<usize> {
    Some(index.min(count.checked_sub(1)?))
}

impl<O: AsChoice<Value: Ord>> Rule<O, OrdSet<O::Value>> {
    pub fn several() -> Self {
        let pick = |chosen: &mut OrdSet<O::Value>, option: &O, _| {
            _ = chosen.remove(option.value()).or_else(|| chosen.insert(option.value().clone()))
        };
        let is_chosen = |chosen: &OrdSet<O::Value>, option: &O, _, _| chosen.contains(option.value());
        Self { is_chosen, pick, index: |_, _| None, several: Some(OrdSet::len) }
    }
}

/// Clones share everything, so a list's rows can pick for their dropdown.
#[derive(Clone)]
pub(super) struct Picker<O, V> {
    pub options: List<O>,
    pub state: State<V>,
    rule: Rc<Rule<O, V>>,
    /// The first chosen option. Trying it first makes most look-ups take constant time.
    current: Rc<Cell<Option<usize>>>,
    /// The option picked last. It tells equal options apart, but the app may have refused it.
    picked: Rc<Cell<Option<usize>>>,
}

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
    pub fn new(options: List<O>, state: &State<V>, rule: Rule<O, V>) -> Self {
        let (current, picked) = Default::default();
        Self { options, state: state.clone(), rule: Rc::new(rule), current, picked }
    }

    pub fn current(&self) -> Option<usize> {
        let stands = |index: &usize| {
            let is_chosen =
                |option| (self.rule.is_chosen)(&self.state.get(), &option, *index, self.options.len());
            self.options.get(*index).is_some_and(is_chosen)
        };
        self.picked.get().filter(stands).or(self.current.get())
    }

    /// The current option, or if that is disabled the next that is not, or else the one before.
    pub fn nearest_enabled(&self) -> usize {
        let options = self.options.snapshot();
        let current = self.current().unwrap_or(0).min(options.len());
        let mut outwards = (current..options.len()).chain((0..current).rev());
        outwards.find(|index| options[*index].is_enabled()).unwrap_or(current)
    }

    pub fn takes_several(&self) -> bool {
        self.rule.several.is_some()
    }

    pub fn pick(&self, index: usize, source: Source) {
        if let Some(option) = self.options.get(index).filter(AsChoice::is_enabled) {
            self.picked.set((!self.takes_several()).then_some(index));
            self.state.update_from(source, |value| (self.rule.pick)(value, &option, index));
        }
    }

    pub fn is_chosen(&self, option: &O, index: Derived<usize>) -> Derived<bool> {
        let (option, is_chosen) = (option.clone(), self.rule.is_chosen);
        let sources = (&self.state, index, self.options.map(|options| options.len()));
        combine(sources, move |(value, index, count)| is_chosen(&value, &option, index, count))
    }

    /// Calls `changed` with what to show, whenever the value or the options change.
    pub fn bind<W: Widget>(&self, element: Element<W>, changed: fn(&mut W, Shown<O>)) -> Element<W> {
        let (for_value, for_options) = (self.clone(), self.clone());
        let follow = move |widget: &mut W, (edits, _): (Vec<ListChange<O>>, _)| {
            let moved = |index| edits.iter().try_fold(index, |index, edit| edit.new_position(index));
            for_options.current.set(for_options.current().and_then(moved));
            changed(widget, for_options.shown());
        };
        let element = element.bind(&self.state, move |widget, _: V| changed(widget, for_value.shown()));
        element.bind(Prop::from_list(&self.options), follow)
    }

    fn shown(&self) -> Shown<O> {
        /// Measuring every option would make a long list slow to show.
        const SAMPLED: usize = 16;
        let (options, value) = (self.options.snapshot(), self.state.get());
        let is_chosen =
            |(index, option): &(usize, &O)| (self.rule.is_chosen)(&value, option, *index, options.len());
        let hint =
            (self.rule.index)(&value, options.len()).or(self.current()).filter(|_| !self.takes_several());
        let hinted = hint.and_then(|index| Some((index, options.get(index)?))).filter(is_chosen);
        let most = self.rule.several.map_or(1, |count| count(&value));
        let mut all_chosen = options.iter().enumerate().filter(is_chosen).take(most);
        let chosen = hinted.or_else(|| all_chosen.next());
        let others = if self.takes_several() { all_chosen.count() } else { 0 };
        self.current.set(chosen.map(|(index, _)| index));
        self.picked.set(None);

        let text = chosen.map(|(_, option)| {
            if others > 0 { format!("{} +{others}", option.text()).into() } else { option.text() }
        });
        let sample = || {
            let last = options.iter().rev().take(options.len().saturating_sub(SAMPLED).min(SAMPLED));
            options.iter().take(SAMPLED).chain(last).chain(chosen.map(|(_, option)| option))
        };
        let longest =
            sample().map(AsChoice::text).max_by_key(|text| text.chars().count()).unwrap_or_default();
        let has_images = sample().any(|option| option.image().is_some());
        let option = chosen.map(|(_, option)| option.clone());
        Shown { option, text: text.unwrap_or_default(), longest, has_images }
    }
}

impl<O: AsChoice> Shown<O> {
    /// The width that the options need, going by a sample.
    pub fn width(&self, cx: &LayoutCx<'_>) -> f32 {
        // The longest by characters is not always the widest, hence one character's grace.
        cx.text_width(&self.longest) + cx.theme().text_size * if self.has_images { 3.0 } else { 1.0 }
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
    paint_text(cx, rect, text, align, cx.ink());
}
