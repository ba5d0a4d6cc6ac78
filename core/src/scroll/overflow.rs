//! The frame of a screen or a popup, which is a scroll view for as long as its content does not fit.

use emath::Align;

use super::ScrollView;
use super::setters::watch_position;
use crate::layout::fit_across;
use crate::{Axis, Cx, Event, EventKind, LayoutCx, Padding, Widget};

/// Gives its content all its room, and no less than the content's minimum size.
///
/// While that fits, it is no view at all: it lets the pointer through, and has no effect on navigation.
#[derive(Default)]
pub(crate) struct Overflow {
    overflows: [bool; 2],
}

impl Widget for Overflow {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Arranged]
    }

    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        *self = old;
        self.follow(cx);
        // A patch declares the bars of a node that has scroll settings, so it can match those that were added.
        for part in cx.world.nodes[cx.node].parts().to_vec() {
            cx.world.nodes[part].is_declared = true;
        }
    }

    fn event(&mut self, cx: &mut Cx<'_>, _: &Event) {
        let had_bars = cx.world.nodes[cx.node].spec.scroll().is_some();
        self.follow(cx);
        if let Some(settings) = cx.world.nodes[cx.node].spec.scroll().filter(|_| !had_bars) {
            crate::widgets::scrollbars(&settings.position.clone(), settings.bars)
                .for_each(|bar| _ = cx.add(bar));
        }
    }

    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (room, needed) = (cx.size()[axis.index()], cx.largest_child(axis).min);
        // A minimised window can show nothing, and should come back as it was.
        if room > 0.0 {
            self.overflows[axis.index()] = needed > room + 0.5;
        }
        if self.overflows.contains(&true) || cx.world.nodes[cx.node].view().is_some() {
            cx.set_content_length(axis, if self.overflows[axis.index()] { needed.into() } else { 0.0 });
        }
        for child in 0..cx.child_count() {
            // On a screen a lone control keeps its own size, also while it is switched off.
            let is_control = cx.world.nodes[cx.children[child]].spec.selectable.is_some();
            let hint = cx.hint(child, axis);
            let hint = if is_control && cx.node == cx.world.root { hint } else { hint.flexible(1.0) };
            let (start, len) = fit_across(axis, room, Padding::default(), Align::Min, hint);
            cx.place(child, axis, start, len);
        }
    }
}

impl Overflow {
    /// Makes the node a view, or stops it being one.
    fn follow(&self, cx: &mut Cx<'_>) {
        let (id, scrolls) = (cx.node, self.overflows.contains(&true));
        let node = &mut cx.world.nodes[id];
        if std::mem::replace(&mut node.spec.scrolls, scrolls) == scrolls {
            return;
        }
        node.listens = node.built_in_kinds(self);
        node.spec.clips = scrolls || node.spec.is_layer();
        if !scrolls {
            cx.world.scroll(id, |view| *view = ScrollView::default());
            cx.world.publish_position(id);
        } else if node.spec.scroll().is_none() {
            node.spec.rare().scroll = Some(Default::default());
            watch_position(cx);
        }
        let world = &mut *cx.world;
        world.nodes.mark_moved(id);
        world.relayout(id);
        world.inherit_below(id);
        world.disturb();
    }
}
