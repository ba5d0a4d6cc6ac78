//! The mappings that the app and the player supply.
//!
//! They are not handed to gilrs, which takes mappings only as it starts, prefers its own, and drops their signs.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock, Mutex};

use gilrs::Gamepad;
use gilrs_core::{EvCode, native_ev_codes};

use super::lookup::look_up;
use super::sdl::{self, Guid, Mapping, PadMappingError, Source};
use super::wire::Wiring;
use crate::wake::lock;

type Mappings = BTreeMap<Guid, Arc<Mapping>>;

static FROM_APP: Mutex<Mappings> = Mutex::new(Mappings::new());

static FROM_PLAYER: LazyLock<Mappings> = LazyLock::new(|| {
    const VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
    let mut mappings = Mappings::new();
    if let Err(error) = add(&mut mappings, &std::env::var(VARIABLE).unwrap_or_default()) {
        log::warn!("{VARIABLE}: {error}");
    }
    mappings
});

/// Adds mappings in SDL's format, one to a line, such as a whole `gamecontrollerdb.txt`. Call it at any time.
///
/// They replace gilrs's own for the same pad, and those in the player's `SDL_GAMECONTROLLERCONFIG` replace them.
/// Comments, and lines for other platforms, are passed over.
///
/// ```
/// let arcade_stick = "03000000341200007856000001000000,Arcade stick,a:b0,b:b1,leftx:a0,lefty:a1~";
/// assert_eq!(egui_reticle::add_pad_mappings(arcade_stick), Ok(()));
/// ```
///
/// # Errors
///
/// Names the first line that cannot be read. All the lines that can are still added.
pub fn add_pad_mappings(mappings: &str) -> Result<(), PadMappingError> {
    add(&mut lock(&FROM_APP), mappings)
}

fn add(mappings: &mut Mappings, text: &str) -> Result<(), PadMappingError> {
    let mut outcome = Ok(());
    for line in sdl::parse(text) {
        outcome = outcome.and(line.map(|(guid, mapping)| _ = mappings.insert(guid, Arc::new(mapping))));
    }
    outcome
}

/// Where the system maps a pad itself, as browsers and XInput do, its GUID is nil.
pub(super) fn mapping_of(gamepad: Gamepad<'_>) -> Option<Arc<Mapping>> {
    let guid = Some(gamepad.uuid()).filter(|guid| *guid != Guid::default())?;
    FROM_PLAYER.get(&guid).cloned().or_else(|| lock(&FROM_APP).get(&guid).cloned())
}

/// A device's keys and axes, in the order in which a mapping counts them.
struct Inventory {
    keys: Vec<EvCode>,
    axes: Vec<EvCode>,
}

impl Inventory {
    /// gilrs keeps these lists to itself.
    fn take(gamepad: Gamepad<'_>) -> Option<Self> {
        look_up(|devices| {
            let same =
                devices.iter().find(|it| it.uuid() == gamepad.uuid() && it.name() == gamepad.os_name())?;
            Some(Self { keys: same.buttons().into(), axes: same.axes().into() })
        })
    }

    fn code_of(&self, source: Source) -> Option<EvCode> {
        match source {
            Source::Key(index) => self.keys.get(index).copied(),
            Source::Axis(index) => self.axes.get(index).copied(),
            Source::HatX => Some(native_ev_codes::AXIS_DPADX),
            Source::HatY => Some(native_ev_codes::AXIS_DPADY),
        }
    }
}

/// One for each model.
#[derive(Default)]
pub(super) struct Inventories(HashMap<(Guid, String), Inventory>);

impl Inventories {
    /// Fails if the device has gone again.
    pub fn wire(&mut self, gamepad: Gamepad<'_>, mapping: &Mapping) -> Option<Wiring> {
        let inventory = match self.0.entry((gamepad.uuid(), gamepad.os_name().to_owned())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(Inventory::take(gamepad)?),
        };
        let mut wiring = Wiring::new();
        for (code, wire) in
            mapping.iter().filter_map(|(source, wire)| Some((inventory.code_of(*source)?, wire)))
        {
            wiring.entry(code.into_u32()).or_default().push(*wire);
        }
        Some(wiring)
    }
}
