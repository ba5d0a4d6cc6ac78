//! Rows and columns, sized as in uGUI's layout groups.

use emath::{Align, Align2};

use super::SizeHint;
use crate::geometry::signed;
use crate::{Axis, Direction, Padding};

/// The arithmetic of a row or a column.
///
/// Children get their minimum, then grow together towards their preferred size, then share what is left by
/// flexible weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinearLayout {
    /// Which way the children follow each other.
    pub direction: Direction,
    /// Space inside the edges.
    pub padding: Padding,
    /// Space between children. It may be negative.
    pub gap: f32,
    /// Where children go when they do not fill the container.
    pub align: Align2,
    /// Per axis, whether every child has a flexible weight of at least 1.
    pub expand: [bool; 2],
}

impl LinearLayout {
    /// The container's hint along `axis`, from those of its children.
    pub fn measure(&self, axis: Axis, children: impl Iterator<Item = SizeHint>) -> SizeHint {
        let children = children.map(|hint| self.expanded(axis, hint));
        let content = if axis == self.direction.axis() {
            let [min, preferred, flexible] = self.totals(children).map(|total| total as f32);
            SizeHint::new(min, preferred).flexible(flexible)
        } else {
            children.fold(SizeHint::ZERO, SizeHint::or_larger)
        };
        content.padded(self.padding.total(axis))
    }

    /// The start and length of each child along `axis`, in a container of this `size`.
    /// The children come in the order in which they lie on the screen.
    pub fn arrange(&self, axis: Axis, size: f32, children: &[SizeHint]) -> impl Iterator<Item = (f64, f32)> {
        let children = children.iter().map(move |hint| self.expanded(axis, *hint));
        let along = axis == self.direction.axis();
        let [min, preferred, flexible] = if along { self.totals(children.clone()) } else { [0.0; 3] };
        let room = f64::from(size - self.padding.total(axis));
        let growth = if preferred > min { ((room - min) / (preferred - min)).clamp(0.0, 1.0) } else { 0.0 };
        let (share, unused) =
            share_out(if along { (room - preferred).max(0.0) } else { 0.0 }, flexible, children.clone());
        let mut cursor =
            f64::from(self.padding.start(axis)) + unused * f64::from(self.align[axis.index()].to_factor());
        children.map(move |hint| {
            if !along {
                return fit_across(axis, size, self.padding, self.align[axis.index()], hint);
            }
            let grown = f64::from(hint.min) + f64::from(hint.preferred - hint.min) * growth;
            let length = (grown + f64::from(hint.flexible) * share).min(hint.max.into());
            let start = cursor;
            cursor += length + f64::from(signed(self.gap));
            (start, length as f32)
        })
    }

    fn expanded(&self, axis: Axis, hint: SizeHint) -> SizeHint {
        let can_grow = hint.max > hint.preferred;
        if self.expand[axis.index()] && can_grow { hint.flexible(hint.flexible.max(1.0)) } else { hint }
    }

    /// Minimum, preferred and flexible sums, gaps included.
    fn totals(&self, children: impl Iterator<Item = SizeHint>) -> [f64; 3] {
        let (mut gap, mut totals) = (0.0, [0.0; 3]);
        for hint in children {
            totals[0] += gap + f64::from(hint.min);
            totals[1] += gap + f64::from(hint.preferred);
            totals[2] += f64::from(hint.flexible);
            gap = signed(self.gap).into();
        }
        totals
    }
}

/// What each unit of flexible weight gets of `spare`, and how much nobody takes. What a child cannot take
/// because of its maximum goes to the others.
fn share_out(mut spare: f64, mut weight: f64, children: impl Iterator<Item = SizeHint>) -> (f64, f64) {
    if spare == 0.0 || weight == 0.0 {
        return (0.0, spare);
    }
    let headroom = |hint: &SizeHint| f64::from(hint.max - hint.preferred);
    let fills_at = |hint: &SizeHint| headroom(hint) / f64::from(hint.flexible);
    let mut capped: Vec<_> = children.filter(|hint| hint.flexible > 0.0 && headroom(hint) < spare).collect();
    capped.sort_by(|a, b| fills_at(a).total_cmp(&fills_at(b)));
    for hint in &capped {
        if fills_at(hint) > spare / weight {
            break;
        }
        (spare, weight) = (spare - headroom(hint), weight - f64::from(hint.flexible));
        if weight < 1e-6 {
            return (fills_at(hint), spare);
        }
    }
    (spare / weight, 0.0)
}

/// Places a child that has the whole of an axis to itself. One that overflows is aligned all the same.
pub(crate) fn fit_across(axis: Axis, size: f32, pad: Padding, align: Align, hint: SizeHint) -> (f64, f32) {
    let room = size - pad.total(axis);
    let length = room.min(if hint.flexible > 0.0 { hint.max } else { hint.preferred }).max(hint.min);
    ((pad.start(axis) + (room - length) * align.to_factor()).into(), length)
}
