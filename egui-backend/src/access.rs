//! Publishes the tree to AccessKit and carries out what assistive technology asks. None of it runs while no
//! client listens.

mod value;

use std::collections::HashMap;

use egui::accesskit::{self, Action, ActionData, ActionRequest, Role, Toggled, TreeUpdate};
use egui::emath::TSTransform;
use egui::{Id, Ui};
use egui_reticle_core::host::Host;
use egui_reticle_core::reactive::Source;
use egui_reticle_core::{Adjust, Assist, Description, Direction, Editing, Input, Nav, NodeId, NodeRef};

pub(crate) fn node_id(screen: Id, node: NodeId) -> Id {
    screen.with(node)
}

/// One screen's nodes, waiting for the end of the pass: egui has no way to nest nodes that are not its widgets.
pub(crate) struct Published {
    host: accesskit::NodeId,
    top_level: Vec<accesskit::NodeId>,
    nodes: Vec<(accesskit::NodeId, accesskit::Node)>,
    selected: Option<accesskit::NodeId>,
}

#[derive(Default)]
pub(crate) struct Access {
    nodes: HashMap<accesskit::NodeId, NodeId>,
}

impl Access {
    /// Returns whether there was a request for this screen.
    pub fn obey(&self, ui: &Ui, tree: &mut Host) -> bool {
        if self.nodes.is_empty() {
            return false;
        }
        let ours = |event: &egui::Event| match event {
            egui::Event::AccessKitActionRequest(request) => {
                let node = tree.node(*self.nodes.get(&request.target_node)?)?;
                match (request.action, node.describe().expanded) {
                    (Action::Collapse, Some(true)) => Some(Input::Command(Nav::Cancel, Source::Assistive)),
                    (Action::Click, _) if !node.is_control() => {
                        Some(Input::Command(node.live_shortcut()?, Source::Assistive))
                    }
                    _ => Some(Input::Assist(node.id(), assist(request)?)),
                }
            }
            _ => None,
        };
        let requests: Vec<_> = ui.input(|input| input.events.iter().filter_map(ours).collect());
        requests.into_iter().map(|request| tree.input(request)).filter(|obeyed| *obeyed).count() > 0
    }

    pub fn publish(&mut self, ui: &Ui, screen: Id, tree: &Host, to_window: TSTransform) -> Option<Published> {
        if !self.nodes.is_empty() {
            self.nodes.clear();
        }
        ui.accesskit_node_builder(screen, |host| host.set_role(Role::Pane))?;
        let selected = tree.selected().map(|selected| node_id(screen, selected.id()).accesskit_id());
        let mut published =
            Published { host: screen.accesskit_id(), top_level: Vec::new(), nodes: Vec::new(), selected };
        let edited = tree.editing().filter(|(_, editing)| *editing == Editing::Text).map(|(node, _)| node);
        let mut builder =
            Builder { screen, to_window, edited, ids: &mut self.nodes, nodes: &mut published.nodes };
        builder.visit(tree.root(), &mut published.top_level);
        if !ui.is_enabled() {
            published.nodes.iter_mut().for_each(|(_, node)| node.set_disabled());
        }
        Some(published)
    }
}

struct Builder<'a> {
    screen: Id,
    to_window: TSTransform,
    /// The field that has egui's text box inside it.
    edited: Option<NodeId>,
    ids: &'a mut HashMap<accesskit::NodeId, NodeId>,
    nodes: &'a mut Vec<(accesskit::NodeId, accesskit::Node)>,
}

impl Builder<'_> {
    /// Adds the node to `siblings`, or if it only serves layout, its children.
    fn visit(&mut self, node: NodeRef<'_>, siblings: &mut Vec<accesskit::NodeId>) {
        if !node.is_shown() {
            return;
        }
        let mut description = node.describe();
        let is_announced = description.role == Some(Role::Status);
        if is_announced && description.name.is_none() {
            description.name = Some(texts_in(node).join(" ").into());
        }
        let default_role = if node.is_control() {
            Some(Role::Button)
        } else {
            description.name.as_ref().map(|_| Role::Group)
        };
        // A tile's caption is already the tile's name, and a picture with no name is decoration.
        let is_silent = |role: &Role| {
            !node.is_control()
                && ((*role == Role::Image && description.name.is_none())
                    || (node.is_part_of_control() && *role == Role::Label && names_its_control(node)))
        };
        let role = description
            .role
            .filter(|role| !(node.is_control() && matches!(role, Role::Label | Role::Image)))
            .or(default_role);
        let Some(role) = role.filter(|role| !is_silent(role)) else {
            return node.children().for_each(|child| self.visit(child, siblings));
        };
        let (id, rect) = (node_id(self.screen, node.id()), self.to_window * node.drawn_rect());
        let mut out = accesskit::Node::new(value::offered_role(role, &description));
        out.set_bounds(accesskit::Rect::new(
            rect.left().into(),
            rect.top().into(),
            rect.right().into(),
            rect.bottom().into(),
        ));
        describe(&mut out, node, &description);
        offer_actions(&mut out, node, role);
        let mut children = Vec::new();
        if let Some(value) = &description.value {
            let parts = value::expose(id, &mut out, value, self.edited == Some(node.id()));
            children.extend(parts.iter().map(|(id, _)| *id));
            self.nodes.extend(parts);
        }
        let first_below = self.nodes.len();
        node.children().for_each(|child| self.visit(child, &mut children));
        if is_announced {
            out.set_live(accesskit::Live::Polite);
            // Its parts would inherit that, and each be announced again.
            let parts = self.nodes[first_below..].iter_mut().filter(|(_, part)| part.live().is_none());
            parts.for_each(|(_, part)| part.set_live(accesskit::Live::Off));
        }
        out.set_children(children);
        self.ids.insert(id.accesskit_id(), node.id());
        self.nodes.push((id.accesskit_id(), out));
        siblings.push(id.accesskit_id());
    }
}

fn texts_in(node: NodeRef<'_>) -> Vec<String> {
    let shown = node.children().filter(NodeRef::is_shown);
    shown
        .flat_map(|child| child.name().map_or_else(|| texts_in(child), |name| vec![name.to_string()]))
        .collect()
}

fn names_its_control(part: NodeRef<'_>) -> bool {
    std::iter::successors(part.parent(), NodeRef::parent)
        .find(NodeRef::is_control)
        .is_some_and(|control| control.name() == part.name())
}

fn describe(out: &mut accesskit::Node, node: NodeRef<'_>, description: &Description) {
    let role = out.role();
    if let Some(name) = &description.name {
        // AccessKit reads a label's text from its value.
        if role == Role::Label { out.set_value(name.as_str()) } else { out.set_label(name.as_str()) }
    }
    if let Some(help) = node.help() {
        out.set_description(help.as_str());
    }
    if let Some(expanded) = description.expanded {
        out.set_expanded(expanded);
    }
    match description.on {
        Some(on) if matches!(role, Role::Tab | Role::ListBoxOption) => out.set_selected(on),
        Some(on) => out.set_toggled(Toggled::from(on)),
        None => {}
    }
    if let Some([value, min, max]) =
        description.number.filter(|numbers| numbers.iter().all(|number| number.is_finite()))
    {
        out.set_numeric_value(value);
        out.set_min_numeric_value(min);
        out.set_max_numeric_value(max);
    }
    if role == Role::Dialog {
        out.set_modal();
    }
    if !node.is_enabled() {
        out.set_disabled();
    }
}

fn offer_actions(out: &mut accesskit::Node, node: NodeRef<'_>, role: Role) {
    let adjusts: &[Action] = match role {
        _ if !node.is_usable() => &[],
        Role::Slider | Role::ScrollBar => &[Action::Increment, Action::Decrement, Action::SetValue],
        Role::SpinButton => &[Action::Increment, Action::Decrement],
        Role::TextInput | Role::PasswordInput => &[Action::SetValue],
        _ => &[],
    };
    let scrolls = node
        .scroll_offset()
        .map(|_| [Action::ScrollUp, Action::ScrollDown, Action::ScrollLeft, Action::ScrollRight]);
    let presses = node.is_usable().then_some([Action::Focus, Action::Click]);
    let actions =
        adjusts.iter().copied().chain(scrolls.into_iter().flatten()).chain(presses.into_iter().flatten());
    actions
        .chain(node.live_shortcut().map(|_| Action::Click))
        .chain([Action::ScrollIntoView])
        .for_each(|action| out.add_action(action));
}

fn assist(request: &ActionRequest) -> Option<Assist> {
    Some(match (request.action, &request.data) {
        (Action::Focus, _) => Assist::Select,
        (Action::Click | Action::Expand, _) => Assist::Activate,
        (Action::ScrollIntoView, _) => Assist::Reveal,
        (Action::ScrollUp, _) => Assist::Scroll(Direction::Up),
        (Action::ScrollDown, _) => Assist::Scroll(Direction::Down),
        (Action::ScrollLeft, _) => Assist::Scroll(Direction::Left),
        (Action::ScrollRight, _) => Assist::Scroll(Direction::Right),
        (Action::Increment, _) => Assist::Adjust(Adjust::Increment),
        (Action::Decrement, _) => Assist::Adjust(Adjust::Decrement),
        (Action::SetValue, Some(ActionData::NumericValue(number))) => Assist::Adjust(Adjust::Number(*number)),
        (Action::SetValue, Some(ActionData::Value(text))) => Assist::Adjust(Adjust::Text((**text).into())),
        _ => return None,
    })
}

impl Published {
    pub fn add_to(mut self, update: Option<&mut TreeUpdate>) {
        let Some(update) = update.filter(|update| update.nodes.iter().any(|(id, _)| *id == self.host)) else {
            return;
        };
        // egui made a bare node for each island, under the window, and hung the island's widgets from it.
        let places: HashMap<_, _> =
            self.nodes.iter().enumerate().map(|(index, (id, _))| (*id, index)).collect();
        for (id, bare) in update.nodes.extract_if(.., |(id, _)| places.contains_key(id)) {
            bare.children().iter().for_each(|child| self.nodes[places[&id]].1.push_child(*child));
        }
        for (id, node) in &mut update.nodes {
            if *id == self.host {
                node.set_children(std::mem::take(&mut self.top_level));
            } else if node.children().iter().any(|child| places.contains_key(child)) {
                node.set_children(Vec::from_iter(
                    node.children().iter().copied().filter(|child| !places.contains_key(child)),
                ));
            }
        }
        update.focus = self
            .selected
            .filter(|selected| update.focus == self.host && places.contains_key(selected))
            .unwrap_or(update.focus);
        update.nodes.append(&mut self.nodes);
    }
}
