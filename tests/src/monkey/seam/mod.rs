//! Plays one script on two copies of a screen, and checks that they end up with the same values.
//!
//! One copy is in egui, and gets its input in frames of random length. The other gets each input in a frame of its own:
//! from the Driver, or where plain egui widgets share the focus, from a second egui.

mod events;
mod reference;
mod rig;
mod script;

use egui_reticle::prelude::*;
use egui_reticle::widgets::Island;
use egui_reticle::{Input, Tree};
use fastrand::Rng;

use self::reference::Reference;
use self::rig::{Rig, Setup};
use self::script::{Act, Script};
use super::Sabotage;
use super::model::{Edit, Model, pick, text};
use super::steps::{self, Step, name};

/// How many times handlers may meddle between two comparisons.
const FUEL: u32 = 4;

/// Any step that a real host can take.
pub(super) fn step(rng: &mut Rng) -> Step {
    use Key::*;
    let keys =
        [Enter, Enter, Enter, Space, Escape, Tab, Tab, Down, Down, Up, Left, Right, Backspace, E, X, Q];
    let buttons = [PadButton::South, PadButton::South, PadButton::East, PadButton::Down, PadButton::Right];
    match rng.u8(..100) {
        0..=39 => Step::Tap(pick(rng, &keys)),
        40..=45 => Step::Send(Input::Text(text(rng).into())),
        46..=57 => Step::TapPad(pick(rng, &buttons)),
        58..=67 => Step::Send(steps::device(rng)),
        68..=86 => steps::pointer(rng),
        87..=89 => Step::Edit(Edit::random(rng)),
        90 | 91 => Step::Select(name(rng.u64(..))),
        92 => Step::Patch { whole_screen: true },
        93 => Step::Hide { minimised: rng.bool() },
        94 => Step::Rest,
        _ => Step::Wait(pick(rng, &[0.016, 0.11, 0.6, 2.0])),
    }
}

/// A copy of the screen, on some host.
trait Side {
    fn model(&self) -> &Model;
    fn tree(&mut self) -> &mut Tree;
    /// With `ends_frame`, the next input comes in a later frame.
    fn act(&mut self, act: &Act, ends_frame: bool);

    /// Whether the last act was in an island, which the Driver has no egui to run.
    fn had_island(&self) -> bool {
        false
    }

    /// What the host's own widgets hold.
    fn host_values(&self) -> String {
        String::new()
    }

    fn values(&mut self) -> [String; 4] {
        let Model { flags, opens, numbers, indices, texts, group, several, pages, bindings, .. } =
            self.model();
        let states = format!(
            "{:?}",
            (flags, opens, numbers, indices, texts, group.get(), several.get(), pages.state())
        );
        let bindings = format!("{:?}", bindings.get());
        let tree = self.tree();
        let selected = tree.selected().map(|node| (node.to_string(), node.rect(), node.describe().value));
        // An island flashes when one of its widgets takes the focus by itself, which is no value.
        let controls = tree.nodes().filter(|node| node.is_control() && node.widget::<Island>().is_none());
        let pressed = controls.filter(|node| node.look() == Look::Pressed).count();
        let editing = tree.editing().map(|(_, how)| how);
        let screen =
            format!("{selected:?}, editing {editing:?}, popup {}, {pressed} pressed", tree.has_popup());
        [states, screen, self.host_values(), bindings]
    }
}

pub(super) fn play(seed: u64, sabotage: Option<Sabotage>, steps: &[Step]) -> Result<(), String> {
    let setup = Setup::new(seed);
    let mut rig = Rig::new(setup, sabotage);
    let mut reference: Box<dyn Side> = match setup.has_neighbours {
        true => Box::new(Rig::new(setup.unhurried(), None)),
        false => Box::new(Reference::new(setup)),
    };
    let mut script = Script::new(setup);
    for step in steps.iter().chain([&Step::Rest]) {
        // It goes by the step itself, so that leaving other steps out does not change it.
        let mut rng = Rng::with_seed(seed ^ egui::util::hash(format!("{step:?}")));
        for act in script.acts(step, reference.tree()) {
            if !script.joins(&act) || reference.had_island() {
                compare(&mut rig, &mut *reference)?;
            }
            reference.act(&act, true);
            rig.act(&act, rng.u8(..4) == 0);
        }
    }
    compare(&mut rig, &mut *reference)?;
    rig.check_rest()
}

fn compare(rig: &mut Rig, reference: &mut dyn Side) -> Result<(), String> {
    rig.catch_up();
    rig.check_bystander()?;
    let difference = rig.values().into_iter().zip(reference.values()).find(|(got, wanted)| got != wanted);
    if let Some((got, wanted)) = difference {
        return Err(format!("egui values: {:?}\n     got {got}\n  wanted {wanted}", rig.setup));
    }
    [rig.model(), reference.model()].iter().for_each(|model| model.fuel.set(FUEL));
    Ok(())
}
