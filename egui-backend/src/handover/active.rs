//! Which of a window's screens has the pad, and takes the keyboard when no egui widget has it.

use egui::Id;

#[derive(Clone, Copy)]
pub(crate) struct Active {
    pub screen: Id,
    /// A screen under a modal keeps the pad, to pass it on, until one inside the modal asks.
    pub is_reachable: bool,
    /// Since it became active, it has had a control or asked for the focus. A HUD of labels has not, and makes way.
    pub has_claim: bool,
}

/// A screen that could become the active one.
pub(super) struct Candidate {
    pub screen: Id,
    pub is_reachable: bool,
    pub has_controls: bool,
    pub is_automatic: bool,
    pub is_focused: bool,
}

impl Candidate {
    pub fn displaces(&self, active: &Active) -> bool {
        let is_entitled = self.is_reachable && self.has_controls && self.is_automatic;
        is_entitled && !active.has_claim && active.screen != self.screen
    }

    /// Returns whether it is the active screen now.
    pub fn contend(&self, active: &mut Option<Active>, is_requested: bool) -> bool {
        let own = active.filter(|active| active.screen == self.screen);
        let wins = match active {
            _ if self.is_reachable && (self.is_focused || is_requested) => true,
            Some(active) => {
                self.displaces(active) || (self.is_reachable && self.is_automatic && !active.is_reachable)
            }
            None => self.is_automatic,
        };
        if wins || own.is_some() {
            let has_claim = self.has_controls || is_requested || own.is_some_and(|own| own.has_claim);
            *active = Some(Active { screen: self.screen, is_reachable: self.is_reachable, has_claim });
        }
        wins || own.is_some()
    }
}
