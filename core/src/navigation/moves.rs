//! Where each navigation command leads.

use super::search::{Search, Target};
use super::wrap::far_behind;
use crate::input::Pace;
use crate::{Direction, Nav, NavRule, NodeId};

/// How a move came to its control.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    /// To the next one.
    Onward,
    /// The way that the player came.
    Back,
    /// To one further on, with no memory.
    Ahead,
    /// By a link, a leap or the tree's order.
    Jump,
}

impl Search<'_> {
    /// Where one press leads.
    pub fn destination(&self, from: NodeId, command: Nav) -> Option<Target> {
        Some(self.travel(from, command, Pace::default())?.0)
    }

    pub fn travel(&self, from: NodeId, command: Nav, pace: Pace) -> Option<(Target, Way)> {
        let (world, scope) = (&self.tree.world, self.scope);
        let view = || self.nodes.views_around(from).next().unwrap_or(scope);
        let heading =
            self.nodes.heading(from, command).filter(|it| command.pages() || self.may_leave(from, *it));
        if let Some(view) =
            self.nodes.scrolled_away(from).filter(|_| heading.is_some() || command == Nav::Submit)
        {
            let scrolls =
                |it: &Direction| self.nodes[view].view().is_some_and(|view| view.overflows(it.axis()));
            if let Some(shown) = self.nearest_shown(view, from) {
                return Some((shown, Way::Jump));
            } else if let Some(direction) = heading.filter(scrolls) {
                let stays = |to: &Target| !command.pages() || self.nodes.contains(view, to.node());
                let to = self.past_window(view, from, direction).filter(stays);
                return self.steered(from, command, to.map(|to| (self.recall(from, to), Way::Ahead)));
            }
            return Some((Target::Control(from), Way::Jump));
        }
        let leap =
            heading.filter(|_| pace.is_hurried()).and_then(|direction| self.leap(from, direction, pace));
        let found = match command {
            _ if leap.is_some() => return leap.filter(|(to, _)| *to != Target::Control(from)),
            Nav::Next | Nav::Previous => {
                let (forward, cycles) = (command == Nav::Next, scope != world.root || !world.tab_leaves);
                let to = self.following(from, forward, scope);
                Some((to.or_else(|| cycles.then(|| self.end_of(scope, forward))?)?, Way::Jump))
            }
            Nav::Home | Nav::End => Some((self.end_of_content(view(), command == Nav::Home)?, Way::Jump)),
            Nav::PageUp | Nav::PageDown => {
                let view = self.nodes.overflowing_view(from).map_or_else(view, |(view, _)| view);
                Some((self.page(from, view, heading?), Way::Ahead))
            }
            _ => heading.and_then(|direction| self.unlinked(from, direction)),
        };
        self.steered(from, command, found).filter(|(to, _)| *to != Target::Control(from))
    }

    fn unlinked(&self, from: NodeId, direction: Direction) -> Option<(Target, Way)> {
        let world = &self.tree.world;
        if world.settings.rule == NavRule::Balloon {
            return Some((self.recall(from, self.neighbour(from, direction)?), Way::Ahead));
        }
        self.retraced(from, direction).map(|back| (back, Way::Back)).or_else(|| {
            let lane = world.selection.lane(from, direction.axis());
            Some((self.recall(from, self.in_lane(from, direction, lane)?), Way::Onward))
        })
    }

    fn steered(&self, from: NodeId, command: Nav, found: Option<(Target, Way)>) -> Option<(Target, Way)> {
        let link = command.direction().and_then(|it| self.link_out(from, it, found.map(|(to, _)| to)));
        link.map(|to| (to, Way::Jump)).or(found)
    }

    /// Where a command goes while nothing is selected: on from the last selection, else to an entry.
    pub fn resumed(&self, command: Nav) -> Option<Target> {
        let is_new = self.tree.world.selection.bookmark(self.scope).is_none();
        let onward = match self.tree.world.last_selected() {
            Some(last) => self.destination(last, command),
            None if is_new && matches!(command, Nav::Previous | Nav::End) => self.end_of(self.scope, false),
            None if is_new && command == Nav::Home => self.end_of(self.scope, true),
            None => None,
        };
        onward.or_else(|| self.successor())
    }

    /// Where focus that arrives from outside the screen goes: to the first or last control after Next or Previous,
    /// and after a move to the one on that side, in line with where the selection was.
    pub fn arrival(&self, via: Nav) -> Option<Target> {
        let Some(direction) = via.direction() else { return self.end_of(self.scope, via != Nav::Previous) };
        let last = self.tree.world.selection.selected().map(Target::Control).or_else(|| self.successor())?;
        let Target::Control(from) = last else { return Some(last) };
        let nearest = self
            .climb(from, direction.opposite(), false)
            .and_then(|_| self.enter(self.scope, &far_behind(&self.nodes.area(from), direction), direction));
        Some(nearest.map_or(last, |nearest| self.recall(from, nearest)))
    }
}
