//! The dropdown: a caption, and a popup that holds a virtual list of rows. The core knows none of it.

mod list;
mod row;

use std::rc::Rc;

use self::list::{ListParts, ListState, OptionList};
use super::control::{faint_ink, paint_arrow, paint_text, value_control};
use super::fitting::{Measures, Row, Ruler, paint_row};
use super::local::Local;
use super::options::{Index, Options};
use super::picker::{Picker, Rule, Shown, paint_option};
use super::{AsChoice, IntoLiveText};
use crate::reactive::Value;
use crate::reactive::im::OrdSet;
use crate::{IntoText, prelude::*};

type Caption<O> = Rc<dyn Fn(Option<&O>) -> View>;

/// The widget of [`dropdown`], [`dropdown_by_index`] and [`dropdown_multi`]. `V` is what its state holds.
pub struct Dropdown<O, V> {
    picker: Picker<O, V>,
    shown: Shown<O>,
    label: Text,
    placeholder: Text,
    open: Local<bool>,
    is_open: bool,
    parts: ListParts<O>,
    /// The app's own caption, and the option that it shows.
    caption: Option<(Caption<O>, State<Option<O>>)>,
    caption_width: f32,
    list: Rc<ListState>,
}

/// One of several options, bound by its value. `options` is an array, a `Vec`, a range or a `&List`, which may
/// change even while the list is open.
///
/// Only the rows in view are built, so a hundred thousand options open as fast as ten. Typing jumps to a
/// match. A value that is not among the options shows the placeholder and is left alone.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let quality = State::new("High");
/// let mut ui = Driver::new(dropdown(["Low", "High", "Ultra"], &quality).label("Quality").first_selected());
///
/// ui.press([Nav::Submit, Nav::Down, Nav::Submit]);
/// assert_eq!(quality.get(), "Ultra");
/// ```
pub fn dropdown<O: AsChoice>(
    options: impl Into<Options<O>>,
    value: &State<O::Value>,
) -> Element<Dropdown<O, O::Value>> {
    over(Picker::new(options.into(), value, Rule::by_value()))
}

/// A [`dropdown`] bound by index. An index past the end shows as the last option and is left alone;
/// [`clamped_index`](Element::clamped_index) clamps before it stores.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let index = State::new(0);
/// let slots = dropdown_by_index(["Slot 1", "Slot 2"], &index);
/// slots.clamped_index().set(7);
/// assert_eq!(index.get(), 1);
/// ```
pub fn dropdown_by_index<O: AsChoice>(
    options: impl Into<Options<O>>,
    index: &State<usize>,
) -> Element<Dropdown<O, usize>> {
    over(Picker::new(options.into(), index, Rule::by_index()))
}

/// A [`dropdown`] in which any number of options can be chosen. It stays open until Cancel or a click outside.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let shown = MultiChoice::new(["Quests"]);
/// let markers = dropdown_multi(["Quests", "Shops", "Friends"], &shown).placeholder("None");
/// ```
pub fn dropdown_multi<O: AsChoice<Value: Ord>>(
    options: impl Into<Options<O>>,
    chosen: &State<OrdSet<O::Value>>,
) -> Element<Dropdown<O, OrdSet<O::Value>>> {
    over(Picker::new(options.into(), chosen, Rule::several()))
}

fn over<O: AsChoice, V: Value>(picker: Picker<O, V>) -> Element<Dropdown<O, V>> {
    let (shown, label, placeholder, is_open, parts, caption, caption_width, list) = Default::default();
    let open = Local::new(&State::new(false));
    let dropdown = Dropdown {
        picker: picker.clone(),
        shown,
        label,
        placeholder,
        open,
        is_open,
        parts,
        caption,
        caption_width,
        list,
    };
    picker.bind(Element::new(dropdown).selectable(true), |dropdown, shown| {
        if let Some((_, option)) = &dropdown.caption {
            option.set(shown.option.clone());
        }
        dropdown.shown = shown;
    })
}

impl<O: AsChoice> Element<Dropdown<O, usize>> {
    /// The bound index, as a state whose setters clamp to the options. With no options they do nothing.
    pub fn clamped_index(&self) -> State<usize> {
        let Picker { options, state, .. } = self.widget().picker.clone();
        let store = move |index: &mut usize, wanted: usize| {
            *index = options.last().map_or(*index, |last| last.min(wanted as Index) as usize)
        };
        state.lens(|index| *index, store)
    }
}

impl<O: AsChoice, V: Value> Element<Dropdown<O, V>> {
    /// Sets what shows while no option is chosen.
    pub fn placeholder(self, text: impl IntoText) -> Self {
        self.bind(text.into_text(), |dropdown, text| dropdown.placeholder = text)
    }

    /// Sets how an option is written, in place of its own text. What `format` gives may follow a state.
    pub fn format<M, T: IntoLiveText<M>>(self, format: impl Fn(&O) -> T + 'static) -> Self {
        self.configure(|it| it.picker.set_format(format))
    }

    /// Keeps whether the list is open in `open`, through which code can open and close it.
    #[doc(alias = "Show", alias = "Hide")]
    pub fn open(self, open: &State<bool>) -> Self {
        self.configure(|dropdown| dropdown.open = Local::new(open))
    }

    /// Sets the height of a row, in place of the theme's control height.
    pub fn row_height(self, height: f32) -> Self {
        self.configure(|dropdown| dropdown.parts.row_height = Some(height))
    }

    /// Sets the space between the list's frame and its rows.
    pub fn list_padding(self, padding: impl Into<Padding>) -> Self {
        self.configure(|dropdown| dropdown.parts.padding = Some(padding.into()))
    }

    /// Builds the closed dropdown's content from the current option.
    pub fn caption<C: Into<View>>(self, build: impl Fn(Option<&O>) -> C + 'static) -> Self {
        self.configure(|it| {
            it.caption = Some((Rc::new(move |option| build(option).into()), State::new(None)))
        })
    }

    /// Builds each row's content from its option and whether that is chosen. The row around it is the control.
    #[doc(alias = "template")]
    pub fn row<C: Into<View>>(self, build: impl Fn(&O, Derived<bool>) -> C + 'static) -> Self {
        self.configure(|it| it.parts.row = Some(Rc::new(move |option, chosen| build(option, chosen).into())))
    }

    /// Wraps the list of rows, in place of the theme's panel.
    pub fn frame<C: Into<View>>(self, wrap: impl Fn(View) -> C + 'static) -> Self {
        self.configure(|dropdown| dropdown.parts.frame = Some(Rc::new(move |list| wrap(list).into())))
    }

    /// Lays this over the window while the list is open. A click on it closes the list.
    pub fn blocker<C: Into<View>>(self, build: impl Fn() -> C + 'static) -> Self {
        self.configure(|dropdown| dropdown.parts.blocker = Some(Rc::new(move || build().into())))
    }
}

impl<O: AsChoice, V: Value> Dropdown<O, V> {
    fn sides(&self, ruler: &Ruler<'_>) -> Row {
        ruler.row(&self.label, self.needed(ruler))
    }

    /// The room that the caption and the arrow need.
    fn needed(&self, ruler: &Ruler<'_>) -> f32 {
        let caption = self.shown.width(ruler).max(ruler.natural(&self.placeholder).x).max(self.caption_width);
        caption + ruler.theme().text_size
    }
}

value_control!([O: AsChoice, V: Value] Dropdown<O, V>, picker.state: V, label);

impl<O: AsChoice, V: Value> Widget for Dropdown<O, V> {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Activate, EventKind::Usable]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.open.carry_on_from(&old.open);
        (self.is_open, self.list) = (old.is_open, old.list);
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        cx.watch(&*self.open, |dropdown: &mut Self, cx, open: bool| {
            if !std::mem::replace(&mut dropdown.is_open, open) && open {
                dropdown.list.start_afresh();
                // Even when code opened it, this is where the selection returns.
                if cx.selected() != Some(cx.node()) {
                    cx.select(cx.node());
                }
            }
        });
    }

    fn own_children(&self) -> Vec<View> {
        let caption =
            self.caption.clone().map(|(build, option)| switch(&option, move |option| build(option.as_ref())));
        // The list hangs from the half that shows the value.
        let half = Anchor::between([if self.label.is_empty() { 0.0 } else { 0.5 }, 0.0], [1.0, 1.0]);
        let (parts, picker, state) = (self.parts.clone(), self.picker.clone(), self.list.clone());
        let list = stack(OptionList { parts, picker, open: self.open.clone(), state }.popup()).anchor(half);
        caption.into_iter().chain([list.into()]).collect()
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match event {
            Event::Activate => self.open.set_from(self.picker.options.last().is_some(), cx.source()),
            Event::Usable(false) => self.open.set(false),
            _ => {}
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let content = cx.largest_child(axis);
        if axis == Axis::Horizontal {
            self.caption_width = content.preferred;
        }
        let ruler = cx.ruler();
        let needed = self.needed(&ruler);
        let row = ruler.measure_row(axis, &self.label, [needed; 2]);
        let room = || ruler.row(&self.label, needed).value.width() - cx.theme().text_size;
        if axis == Axis::Vertical {
            row.or_larger(content).or_larger(self.shown.height(&ruler, room()))
        } else {
            row
        }
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (theme, size) = (cx.theme(), cx.size());
        let value = self.sides(&cx.ruler()).value;
        let (left, right) = (value.left(), size.x - value.right() + theme.text_size);
        let padding = Padding { left, right, ..Padding::default() };
        if axis == Axis::Horizontal {
            self.list.width.set(self.shown.width(&cx.ruler()) + theme.text_size + 2.0 * theme.inset);
        }
        cx.stack_children(axis, padding, emath::Align::Center);
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let row = self.sides(&cx.ruler());
        let (value, size) = (row.value, cx.theme().text_size);
        paint_row(cx, row, &self.label);
        let direction = if self.is_open { Direction::Up } else { Direction::Down };
        paint_arrow(cx, Part::arrow(direction).into(), pos2(value.right() - size * 0.35, value.center().y));
        let caption = value.with_max_x(value.right() - size);
        match &self.shown.option {
            _ if self.caption.is_some() => {}
            Some(option) => paint_option(cx, caption, option.image(), &self.shown.text, Align2::LEFT_CENTER),
            None => paint_text(cx, caption, &self.placeholder, Align2::LEFT_CENTER, faint_ink(cx)),
        }
    }

    fn describe(&self) -> Description {
        let closed = Description::new(Role::ComboBox, &self.label).with_value(self.shown.text.clone());
        Description { expanded: Some(self.is_open), ..closed }
    }
}
