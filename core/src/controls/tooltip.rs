//! Which tooltips show, and when. A tooltip is a node only while it shows.

use std::rc::Rc;

use emath::Pos2;
use smallvec::SmallVec;

use super::tooltip_view::{Purpose, tooltip_layer};
use crate::passes::Edit;
use crate::tree::{Effect, World};
use crate::{Direction, Element, IntoText, NodeId, NodeRef, PointerId, Text, Tree, View, Widget};

/// A finger rests at least this long for a tooltip, so that a tap stays a tap.
const LONG_TOUCH_SECONDS: f64 = 0.5;

#[derive(Clone)]
pub(super) enum Content {
    Text(Text),
    View(Rc<dyn Fn() -> View>),
    /// A control's text that is cut, above the tooltip that it has anyway.
    Both(Text, Box<Content>),
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::View(a), Self::View(b)) => Rc::ptr_eq(a, b),
            (Self::Both(a, a_rest), Self::Both(b, b_rest)) => a == b && a_rest == b_rest,
            _ => false,
        }
    }
}

/// What some seat would like to see.
struct Wanted {
    owner: NodeId,
    content: Content,
    purpose: Purpose,
    pointer: Option<(PointerId, Pos2)>,
}

struct Tooltip {
    wanted: Wanted,
    due: f64,
    layer: Option<NodeId>,
}

#[derive(Default)]
pub(super) struct Tooltips {
    all: Vec<Tooltip>,
    /// The revision of the scene at the last look, unless there has been input since.
    looked_at: Option<u64>,
    /// What is found once a frame has been composed is done in the next.
    edits: Vec<Edit>,
    finished_frame: Option<u64>,
}

impl Tooltips {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.all.is_empty() && self.edits.is_empty()
    }

    #[inline]
    pub fn stir(&mut self) {
        self.looked_at = None;
    }

    #[inline]
    pub fn deadline(&self, now: f64) -> Option<f64> {
        let waiting = self.all.iter().filter(|tooltip| tooltip.layer.is_none()).map(|tooltip| tooltip.due);
        waiting.chain(self.edits.first().map(|_| now)).reduce(f64::min)
    }
}

/// Tooltips.
impl<W: Widget> Element<W> {
    /// Shows this text beside the node while the selection is in it after a pad or a key, while the mouse is over it,
    /// and during a long touch. A screen reader gets it as the node's description. An empty text shows nothing.
    ///
    /// ```
    /// # use egui_reticle_core::{prelude::*, testing::Driver};
    /// let mut ui = Driver::new(button("Respec").tooltip("Costs 200 gold"));
    /// ui.press(Nav::Down);
    /// ui.rest();
    /// assert!(ui.shows("Costs 200 gold"));
    /// ```
    pub fn tooltip(self, text: impl IntoText) -> Self {
        self.spec_prop(text.into_text(), Effect::Paint, |spec, text: Text| {
            spec.controls_mut().tooltip = (!text.is_empty()).then_some(Content::Text(text))
        })
    }

    /// Like [`tooltip`](Self::tooltip), with any content, such as an item's card. It is built each time that it shows.
    pub fn tooltip_with<V: Into<View>>(self, content: impl Fn() -> V + 'static) -> Self {
        self.spec(|spec| spec.controls_mut().tooltip = Some(Content::View(Rc::new(move || content().into()))))
    }

    /// Sets on which side its tooltip goes while there is room. The default is below, or above a finger.
    pub fn tooltip_side(self, side: Direction) -> Self {
        self.spec(|spec| spec.controls_mut().tooltip_side = Some(side))
    }
}

impl NodeRef<'_> {
    /// What a screen reader says after its name: the text of its [`tooltip`](Element::tooltip), and that it has to be
    /// held. A control with no tooltip has that of the nearest container.
    pub fn help(&self) -> Option<Text> {
        let world = &self.tree.world;
        let around =
            world.nodes.lineage_in_layer(self.id()).take(if self.is_control() { usize::MAX } else { 1 });
        let tooltip =
            around.filter_map(|id| world.own_tooltip(id)).next().and_then(|content| match content {
                Content::Text(text) => Some(world.spoken(self.id(), text.clone())),
                Content::View(_) | Content::Both(..) => None,
            });
        let hold = self.hold_seconds().map(|_| world.how_to_confirm());
        tooltip.into_iter().chain(hold).reduce(|tooltip, hold| format!("{tooltip}\n{hold}").into())
    }
}

impl World {
    fn own_tooltip(&self, id: NodeId) -> Option<&Content> {
        self.nodes[id].spec.controls()?.tooltip.as_ref()
    }

    /// Something that a tooltip depends on has changed, though the scene may not have.
    #[inline]
    pub fn stir_tooltips(&mut self) {
        self.controls.tooltips.stir();
    }
}

impl Tree {
    /// Starts the wait for each tooltip that is newly wanted. Whether text is cut is known only once it is painted.
    #[inline]
    pub(super) fn look_for_tooltips(&mut self) {
        self.world.controls.tooltips.finished_frame = Some(self.world.frame);
        let revision = Some(self.scene.revision);
        if std::mem::replace(&mut self.world.controls.tooltips.looked_at, revision) != revision {
            self.follow_wanted();
        }
    }

    /// Takes away the tooltips that are no longer wanted, and builds those that are due.
    pub(super) fn update_tooltips(&mut self) {
        let controls = &self.world.controls;
        let is_idle =
            controls.tooltips.is_empty() && controls.holds.is_empty() && controls.carries.is_empty();
        if is_idle || controls.tooltips.finished_frame == Some(self.world.frame) {
            return;
        }
        self.follow_wanted();
        self.world.edits.append(&mut self.world.controls.tooltips.edits);
        for index in 0..self.world.controls.tooltips.all.len() {
            let world = &mut self.world;
            let Tooltip { due, layer, .. } = world.controls.tooltips.all[index];
            if due > world.now || layer.is_some_and(|id| world.nodes.get(id).is_some()) {
                continue;
            }
            let Some(id) = world.new_id() else { return world.controls.tooltips.all.clear() };
            let wanted = &world.controls.tooltips.all[index].wanted;
            let (owner, pointer, view) = (wanted.owner, wanted.pointer, world.view_of(wanted));
            world.edits.push(Edit::Add { owner, id, view });
            world.controls.tooltips.all[index].layer = Some(id);
            if let Some((finger @ PointerId::Touch(_), _)) = pointer {
                world.pointers.forgo_click_of(finger);
            }
        }
    }

    fn follow_wanted(&mut self) {
        let mut all = SmallVec::<[Wanted; 1]>::new();
        self.for_each_seat(|tree| {
            // Seats that are on one control share its tooltip.
            all.extend(
                tree.wanted()
                    .filter(|new| all.iter().all(|old| (old.owner, old.purpose) != (new.owner, new.purpose))),
            );
        });
        let world = &mut self.world;
        let mut old = std::mem::take(&mut world.controls.tooltips.all);
        for wanted in all {
            let is_same =
                |it: &Tooltip| (it.wanted.owner, it.wanted.purpose) == (wanted.owner, wanted.purpose);
            let tooltip = match old.iter().position(is_same).map(|index| old.swap_remove(index)) {
                Some(tooltip @ Tooltip { layer: Some(layer), .. }) => {
                    // Once it shows, it stays where it is.
                    let wanted = Wanted { pointer: tooltip.wanted.pointer, ..wanted };
                    if wanted.content != tooltip.wanted.content {
                        let patch = Edit::Patch(layer, world.view_of(&wanted));
                        world.controls.tooltips.edits.push(patch);
                    }
                    Tooltip { wanted, ..tooltip }
                }
                Some(waiting) => Tooltip { wanted, ..waiting },
                None => Tooltip { due: world.now + world.delay_of(&wanted), wanted, layer: None },
            };
            world.controls.tooltips.all.push(tooltip);
        }
        let unwanted = old.into_iter().filter_map(|tooltip| tooltip.layer);
        world.controls.tooltips.edits.extend(unwanted.map(|node| Edit::Remove { node, successor: None }));
    }

    /// The one tooltip that the acting seat wants.
    fn wanted(&self) -> Option<Wanted> {
        let (world, nodes) = (&self.world, &self.world.nodes);
        if let Some(hint) = world.hold_hint().or_else(|| world.carry_hint()) {
            let (owner, text) = hint?;
            return Some(Wanted {
                owner,
                content: Content::Text(text),
                purpose: Purpose::Hint,
                pointer: None,
            });
        }
        let seat = world.selection.seat();
        let (aimed_at, pointer) = match world.device_of(seat) {
            device if seat == world.seating.pointer && world.pointers.is_in_use(device) => {
                let (pointer, position, node) =
                    world.pointers.resting(device, world.settings.drag_threshold)?;
                (node, Some((pointer, position)))
            }
            _ => (world.selection.selected().filter(|_| !world.is_with_host(seat))?, None),
        };
        let around = || nodes.lineage_in_layer(aimed_at).take_while(|id| world.is_within_reach(*id));
        // During an edit only cut text shows, such as why the draft is refused.
        let is_editing = world.grabs.editing_by(seat).is_some();
        let own = around().find_map(|id| Some((id, world.own_tooltip(id)?.clone()))).filter(|_| !is_editing);
        // Measuring may shape the text again, so a control that the selection only passes is left alone.
        let has_settled = |id: &NodeId| {
            !nodes[*id].fade.is_running(world.now)
                || world.controls.tooltips.all.iter().any(|it| it.wanted.owner == *id)
        };
        let cut = around()
            .find(|id| nodes[*id].is_control())
            .filter(has_settled)
            .and_then(|id| Some((id, world.cut_text(id)?)));
        let (owner, content) = match (cut, own) {
            (Some((control, cut)), Some((_, own))) => (control, Content::Both(cut, Box::new(own))),
            (Some((control, cut)), None) => (control, Content::Text(cut)),
            (None, own) => own?,
        };
        let is_in_sight = self.node(owner)?.visible_rect().is_some();
        is_in_sight.then_some(Wanted { owner, content, purpose: Purpose::Tooltip, pointer })
    }
}

impl World {
    fn delay_of(&self, wanted: &Wanted) -> f64 {
        let seconds = f64::from(crate::geometry::length(self.settings.tooltip_seconds as f32));
        match (wanted.purpose, wanted.pointer) {
            (Purpose::Hint, _) => 0.0,
            (_, Some((PointerId::Touch(_), _))) => seconds.max(LONG_TOUCH_SECONDS),
            _ => seconds,
        }
    }

    fn view_of(&self, wanted: &Wanted) -> View {
        let is_touch = matches!(wanted.pointer, Some((PointerId::Touch(_), _)));
        let side = self.nodes[wanted.owner].spec.controls().and_then(|controls| controls.tooltip_side);
        let side = if is_touch || wanted.purpose == Purpose::Hint {
            Direction::Up
        } else {
            side.unwrap_or(Direction::Down)
        };
        let owner = self.nodes.area(wanted.owner).rect();
        let corner =
            if self.nodes[wanted.owner].is_mirrored() { owner.right_top() } else { owner.left_top() };
        let pointer = wanted.pointer.map(|(_, at)| (at - corner).abs());
        tooltip_layer(&wanted.content, wanted.purpose, side, pointer)
    }
}
