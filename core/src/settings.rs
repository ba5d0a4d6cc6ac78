//! A screen's thresholds, timings and switches.

use crate::{NavRule, PadFamily};

/// How a screen reads input. Change it with [`Tree::configure`](crate::Tree::configure).
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Whether the mouse and touch work.
    pub pointer: bool,
    /// Whether the keyboard works.
    pub keyboard: bool,
    /// Whether gamepads work.
    pub gamepad: bool,
    /// Whether moves, Submit, Cancel and the other commands are sent at all.
    #[doc(alias = "sendNavigationEvents")]
    pub navigation: bool,
    /// Whether gamepads are ignored while the window has no focus.
    pub gamepad_needs_focus: bool,
    /// Whose labels prompts show for any pad, in place of the family that was detected.
    pub pad_family: Option<PadFamily>,
    /// Whether text fields ask the app for its [`PlatformKeyboard`](crate::widgets::PlatformKeyboard), in place of
    /// the on-screen one.
    pub platform_keyboard: bool,
    /// How far a press must move to become a drag, in points.
    pub drag_threshold: f32,
    /// Presses on one node less than this many seconds apart raise the click count.
    pub multi_click_seconds: f64,
    /// How far a stick must be pushed to count, from 0 to 1.
    pub stick_dead_zone: f32,
    /// A pushed stick counts until it is back within this.
    pub stick_release_zone: f32,
    /// How fast the right stick scrolls when fully pushed, in points a second.
    pub stick_scroll_speed: f32,
    /// Seconds before a held direction starts to repeat.
    pub repeat_delay: f64,
    /// Seconds between repeats.
    pub repeat_interval: f64,
    /// The same command from two devices within this many seconds is one press, reported twice.
    pub duplicate_seconds: f64,
    /// Whether anything moves or fades by itself. With `false`, everything is at once where it was going.
    #[doc(alias = "reduced_motion")]
    pub motion: bool,
    /// Whether a second press takes the place of every hold, for players who cannot hold a button.
    pub press_twice: bool,
    /// Seconds before a tooltip shows.
    pub tooltip_seconds: f64,
    /// How a move picks its control.
    pub rule: NavRule,
    /// Whether to draw where each direction leads from every control, and what the audit finds.
    pub show_navigation: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            pointer: true,
            keyboard: true,
            gamepad: true,
            navigation: true,
            gamepad_needs_focus: true,
            pad_family: None,
            platform_keyboard: false,
            drag_threshold: 10.0,
            multi_click_seconds: 0.3,
            stick_dead_zone: 0.6,
            stick_release_zone: 0.45,
            stick_scroll_speed: 1200.0,
            repeat_delay: 0.5,
            repeat_interval: 0.1,
            duplicate_seconds: 0.05,
            motion: true,
            press_twice: false,
            tooltip_seconds: 0.5,
            rule: NavRule::Structure,
            show_navigation: false,
        }
    }
}
