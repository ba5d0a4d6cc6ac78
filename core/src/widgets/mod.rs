//! The built-in widgets. Each is written against the same public API as one of your own.
//!
//! A lower-case function makes an [`Element`](crate::Element) of the widget with that name, and the widget's own setters
//! are listed on `Element`.

mod button;
mod canvas;
mod choice;
mod control;
mod draft;
mod dropdown;
mod each;
mod fitting;
mod glyph;
mod grid;
mod image;
mod integer;
mod island;
mod items;
mod keyboard;
mod label;
mod linear;
mod live_text;
mod local;
mod options;
mod pages;
mod picker;
mod platform_keyboard;
mod popup;
mod progress;
mod prompt;
mod rebind;
mod scroll;
mod scrollbar;
mod slider;
mod stack;
mod stepper;
mod switch;
mod tabs;
mod text_field;
mod toggle;
mod virtual_grid;
mod wrapping;

pub use self::button::{Button, button};
pub use self::canvas::{Canvas, canvas};
pub use self::choice::{AsChoice, Choice, choice};
pub use self::control::{HasLabel, HasValue};
pub use self::draft::IntoProblem;
pub use self::dropdown::{Dropdown, dropdown, dropdown_by_index, dropdown_multi};
pub use self::each::each;
pub(crate) use self::glyph::Glyph;
pub use self::grid::{Grid, HasCells, grid};
pub use self::image::{ImageBox, image};
pub use self::island::{Island, island};
pub use self::items::{Items, SignalItems, SignalVecToItems};
pub use self::keyboard::{KeyboardLayout, KeyboardPage};
pub use self::label::{Label, caption, heading, label};
pub use self::linear::{Linear, column, row, spacer};
pub use self::live_text::{IntoLiveText, LiveText};
pub use self::options::Options;
pub use self::pages::{PageStack, Pages, page_stack};
pub use self::platform_keyboard::{PlatformKeyboard, TextRequest};
pub use self::popup::{Popup, PopupPlace, modal, modal_for, popup};
pub use self::progress::{Progress, progress};
pub use self::prompt::{Prompt, prompt};
pub use self::rebind::{Rebind, rebind_button, rebind_key};
pub use self::scroll::{Scroll, scroll};
pub(crate) use self::scrollbar::scrollbars;
pub use self::scrollbar::{Scrollbar, scrollbar};
pub use self::slider::{Slider, slider};
pub use self::stack::{Stack, stack};
pub use self::stepper::{Stepper, stepper};
pub use self::switch::{switch, when};
pub use self::tabs::{Tab, tab, tabs};
pub use self::text_field::{TextField, text_field};
pub use self::toggle::{Toggle, ToggleStyle, toggle};
pub use self::virtual_grid::{
    CELL_LIMIT, EqualCells, ItemIndex, OwnHeights, SHELF_LIMIT, VirtualGrid, virtual_column, virtual_grid,
    virtual_list,
};
pub use self::wrapping::{WrappingRow, wrapping_row};
pub use crate::scroll::{Bars, ScrollExtent, ScrollPosition, Scrolls};
