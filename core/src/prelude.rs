//! Everything that building a menu usually needs.

pub use ecolor::Color32;
pub use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

pub use crate::reactive::{
    Change, Derived, History, List, ListChange, Listeners, MultiChoice, Source, State, ToggleGroup, combine,
    lens, transaction,
};
pub use crate::widgets::{
    Bars, Choice, KeyboardLayout, Pages, PopupPlace, ScrollPosition, SignalVecToItems, ToggleStyle, button,
    canvas, caption, choice, column, dropdown, dropdown_by_index, dropdown_multi, each, grid, heading, image,
    island, label, modal, modal_for, page_stack, popup, progress, prompt, rebind_button, rebind_key, row,
    scroll, scrollbar, slider, spacer, stack, stepper, switch, tab, tabs, text_field, toggle, virtual_column,
    virtual_grid, virtual_list, when, wrapping_row,
};
pub use crate::{
    Anchor, Animation, Axis, Background, Bindings, Brush, Corner, Cue, Cx, Description, Device, Direction,
    Ease, Easing, EdgeHit, Element, Event, EventKind, Follow, Font, FontRole, Image, ImageFit, Key, LayoutCx,
    Look, Motion, Motions, Nav, NavMode, NavRule, PadButton, Padding, PaintCx, Part, PerLook, Prop, Role,
    Seat, SeatSet, Seats, Side, SignalToProp, SizeHint, Span, Text, TextStyle, Theme, Timing, Tint, Tracks,
    Transition, Unhandled, View, Widget, Wrap, radial_menu, rich, span, toasts,
};
#[cfg(feature = "fluent")]
pub use crate::{Language, Locale};
