//! Finds a device again in gilrs's lower layer, for what gilrs itself does not hand out.

use std::time::{Duration, Instant};

/// Opens a second instance of the lower layer for as long as `look` needs to find what it wants among the devices.
///
/// Keep the answer, since each call can leave a thread of gilrs's asleep for good.
pub(super) fn look_up<T>(look: impl Fn(&[&gilrs_core::Gamepad]) -> Option<T>) -> Option<T> {
    /// macOS announces its devices one by one.
    const PATIENCE: Duration = Duration::from_secs(1);
    let (mut lister, start) = (gilrs_core::Gilrs::new().ok()?, Instant::now());
    loop {
        let devices = (0..lister.last_gamepad_hint()).filter_map(|id| lister.gamepad(id));
        if let Some(found) = look(&Vec::from_iter(devices)) {
            return Some(found);
        }
        lister.next_event_blocking(Some(PATIENCE.checked_sub(start.elapsed())?))?;
    }
}
