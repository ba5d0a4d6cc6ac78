//! Keys, pad buttons and devices.

macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $(= $label:literal)?)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[expect(missing_docs, reason = "the names say it all")]
        #[non_exhaustive]
        pub enum $name {
            $($variant,)+
        }

        impl $name {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name under which it is saved.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => [$($label,)? stringify!($variant)][0],)+
                }
            }

            /// The one with this name, in any letter case.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.name().eq_ignore_ascii_case(name))
            }
        }
    };
}

named_enum! {
    /// A key that can be bound. The names are those of `egui::Key::name`.
    Key {
        Down Left Right Up Escape Tab Backspace Enter Space Insert Delete Home End PageUp PageDown
        Colon Comma Minus Period Plus Equals Semicolon Backslash Slash OpenBracket CloseBracket Backtick Quote
        Num0 = "0" Num1 = "1" Num2 = "2" Num3 = "3" Num4 = "4"
        Num5 = "5" Num6 = "6" Num7 = "7" Num8 = "8" Num9 = "9"
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
        Pipe Questionmark Exclamationmark OpenCurlyBracket CloseCurlyBracket IntlBackslash
        F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24
        ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
        CapsLock NumLock ScrollLock PrintScreen Pause Menu
        BrowserBack BrowserForward BrowserRefresh BrowserSearch BrowserHome BrowserFavorites BrowserStop
        MediaPlayPause MediaTrackNext MediaTrackPrevious MediaStop AudioVolumeMute AudioVolumeDown AudioVolumeUp
    }
}

impl Key {
    /// Whether it is Shift, Ctrl or Alt.
    pub fn is_modifier(self) -> bool {
        use Key::*;
        matches!(self, ShiftLeft | ShiftRight | ControlLeft | ControlRight | AltLeft | AltRight)
    }

    pub(super) fn is_letter_or_digit(self) -> bool {
        self.name().len() == 1
    }
}

named_enum! {
    /// A pad's button, by position: `South` is A on an Xbox pad and the cross on a PlayStation one.
    PadButton {
        South East West North LeftBumper RightBumper LeftTrigger RightTrigger Select Start LeftStick RightStick
        Up Down Left Right
    }
}

/// Tells pads apart. Any number will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// One of a pad's sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    /// It moves the selection.
    Left,
    /// It scrolls.
    Right,
}

/// Whose labels a pad's buttons carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PadFamily {
    /// Unknown: prompts show a button's position.
    #[default]
    Generic,
    /// A, B, X, Y.
    Xbox,
    /// Cross, circle, square, triangle.
    PlayStation,
    /// B, A, Y, X.
    Nintendo,
}

impl PadFamily {
    /// Guesses from the USB vendor id, and failing that from the device's name. Valve's pads, which include
    /// Steam Input's virtual one, count as Xbox.
    pub fn detect(vendor: Option<u16>, name: &str) -> Self {
        const KNOWN: [(PadFamily, u16, &[&str]); 4] = [
            (PadFamily::Xbox, 0x045e, &["xbox", "x-box", "xinput"]),
            (PadFamily::PlayStation, 0x054c, &["playstation", "dualsense", "dualshock", "ps3", "ps4", "ps5"]),
            (PadFamily::Nintendo, 0x057e, &["nintendo", "joy-con", "switch"]),
            (PadFamily::Xbox, 0x28de, &["steam"]),
        ];
        let name = name.to_lowercase();
        let by_vendor = KNOWN.iter().find(|(_, id, _)| vendor == Some(*id));
        let by_name = || KNOWN.iter().find(|(_, _, words)| words.iter().any(|word| name.contains(word)));
        by_vendor.or_else(by_name).map_or(Self::Generic, |(family, ..)| *family)
    }
}

/// What the player is using.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A mouse or a pen.
    Mouse,
    /// A touch screen.
    Touch,
    /// A keyboard.
    #[default]
    Keyboard,
    /// A pad.
    Gamepad(PadFamily),
}

/// Something that can be bound to a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyOrButton {
    /// On the keyboard.
    Key(Key),
    /// On any pad.
    Button(PadButton),
}

impl KeyOrButton {
    /// Whether it is on a pad.
    pub fn is_button(self) -> bool {
        matches!(self, Self::Button(_))
    }
}

impl From<Key> for KeyOrButton {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<PadButton> for KeyOrButton {
    fn from(button: PadButton) -> Self {
        Self::Button(button)
    }
}
