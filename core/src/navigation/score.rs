//! Ranks candidates for a move. Lower ranks win, and equal ones go to the earlier node.
//!
//! Each score also bounds the rank of anything inside a box, which lets the search skip most of the screen
//! and still give exactly the answer of a full scan.

use crate::{Area, Axis, Direction};

pub(super) type Rank = (f64, f64);

pub(super) trait Score {
    /// The rank of a control, or `None` if it is no candidate.
    fn rank(&self, control: &Area) -> Option<Rank>;

    /// A rank that no control inside `bounds` can beat, or `None` if none there is a candidate.
    fn bound(&self, bounds: &Area) -> Option<Rank>;
}

/// Edges closer than this count as level, so that rounding in layout never decides a move.
pub(super) const GRAIN: f64 = 1.0 / 64.0;

#[inline]
fn grained(length: f64) -> f64 {
    // Adding and taking away a large number rounds without a call.
    const ROUNDER: f64 = 1.5 * (1_u64 << 52) as f64 * GRAIN;
    (length + ROUNDER) - ROUNDER
}

/// An area seen from a move: `near` and `far` grow in its direction, `low` and `high` run across it.
#[derive(Clone, Copy)]
pub(crate) struct Seen {
    pub near: f64,
    pub far: f64,
    low: f64,
    high: f64,
}

impl Seen {
    #[inline]
    pub fn new(area: &Area, direction: Direction) -> Self {
        // A swap stays in registers, which indexing by the axis would not.
        let turned = |[x, y]: [f64; 2]| if direction.axis() == Axis::Horizontal { [x, y] } else { [y, x] };
        let [[min, low], [max, high]] = [turned(area.min.map(grained)), turned(area.max.map(grained))];
        let (near, far) = if direction.is_forward() { (min, max) } else { (-max, -min) };
        Self { near, far, low, high }
    }

    /// How much the two share across the move. Negative, it is the distance aside.
    #[inline]
    pub fn overlap(&self, other: &Self) -> f64 {
        self.high.min(other.high) - self.low.max(other.low)
    }

    #[inline]
    fn is_beyond(&self, source: &Self) -> bool {
        self.near > source.near && self.far > source.far
    }
}

/// Controls in line with the source: the nearest wins, then the one that overlaps it most.
pub(super) struct InLine {
    pub source: Seen,
    pub direction: Direction,
}

impl Score for InLine {
    #[inline]
    fn rank(&self, control: &Area) -> Option<Rank> {
        let control = Seen::new(control, self.direction);
        let overlap = control.overlap(&self.source);
        (overlap > 0.0 && control.is_beyond(&self.source)).then_some((control.near, -overlap))
    }

    #[inline]
    fn bound(&self, bounds: &Area) -> Option<Rank> {
        let bounds = Seen::new(bounds, self.direction);
        let overlap = bounds.overlap(&self.source);
        (overlap > 0.0 && bounds.far > self.source.far).then_some((bounds.near, -overlap))
    }
}

/// Controls off to the side: the gaps ahead and aside are weighed together, and then the one ahead decides.
pub(super) struct Aside {
    pub source: Seen,
    pub direction: Direction,
    /// If set, only controls that lie wholly between the source and this count.
    pub before: Option<f64>,
}

impl Aside {
    #[inline]
    fn distances(&self, seen: &Seen) -> Rank {
        /// How many points aside count as one ahead.
        const AHEAD_WEIGHT: f64 = 2.0;
        let ahead = (seen.near - self.source.far).max(0.0);
        (AHEAD_WEIGHT * ahead + (-seen.overlap(&self.source)).max(0.0), ahead)
    }
}

impl Score for Aside {
    #[inline]
    fn rank(&self, control: &Area) -> Option<Rank> {
        let control = Seen::new(control, self.direction);
        let between = self.before.is_none_or(|limit| control.near >= self.source.far && control.far <= limit);
        (between && control.is_beyond(&self.source)).then(|| self.distances(&control))
    }

    #[inline]
    fn bound(&self, bounds: &Area) -> Option<Rank> {
        let bounds = Seen::new(bounds, self.direction);
        (bounds.far > self.source.far && self.before.is_none_or(|limit| bounds.near <= limit))
            .then(|| self.distances(&bounds))
    }
}

/// Inflate a balloon from the middle of the source's leading edge: the first centre that it touches wins.
/// As a score that is `along / distance²`, as in uGUI's `Selectable.FindSelectable`.
pub(super) struct Balloon {
    from: [f64; 2],
    direction: Direction,
}

impl Balloon {
    pub fn new(source: &Area, direction: Direction) -> Self {
        let (mut from, along) = (source.center(), direction.axis().index());
        from[along] = if direction.is_forward() { source.max[along] } else { source.min[along] };
        Self { from, direction }
    }

    fn ahead(&self, point: [f64; 2]) -> f64 {
        let along = self.direction.axis().index();
        (point[along] - self.from[along]) * f64::from(self.direction.sign())
    }
}

impl Score for Balloon {
    fn rank(&self, control: &Area) -> Option<Rank> {
        let (center, from) = (control.center(), self.from);
        let ahead = self.ahead(center);
        (ahead > 0.0).then(|| (-ahead / ((center[0] - from[0]).powi(2) + (center[1] - from[1]).powi(2)), 0.0))
    }

    /// The score peaks away from a box's nearest point, but never exceeds one over the distance to it.
    fn bound(&self, bounds: &Area) -> Option<Rank> {
        /// Keeps rounding from pruning an exact tie.
        const MARGIN: f64 = 1.0 + 1e-9;
        let distance = squared_gap(bounds, &Area { min: self.from, max: self.from }).sqrt();
        (self.ahead(bounds.min).max(self.ahead(bounds.max)) > 0.0).then_some((-MARGIN / distance, 0.0))
    }
}

/// The smallest gap to a place in any direction, then the nearest centre.
pub(super) struct Nearest(pub Area);

impl Score for Nearest {
    fn rank(&self, control: &Area) -> Option<Rank> {
        let [a, b] = [control, &self.0].map(|area| Area { min: area.center(), max: area.center() });
        Some((squared_gap(control, &self.0), squared_gap(&a, &b)))
    }

    fn bound(&self, bounds: &Area) -> Option<Rank> {
        Some((squared_gap(bounds, &self.0), 0.0))
    }
}

/// Another score, for the controls that lie wholly in an area.
pub(super) struct Within<'a, S>(pub Area, pub &'a S);

impl<S: Score> Score for Within<'_, S> {
    fn rank(&self, control: &Area) -> Option<Rank> {
        (control.intersection(&self.0) == *control).then(|| self.1.rank(control))?
    }

    fn bound(&self, bounds: &Area) -> Option<Rank> {
        bounds.meets(&self.0).then(|| self.1.bound(bounds))?
    }
}

fn squared_gap(a: &Area, b: &Area) -> f64 {
    (0..2).map(|i| (a.min[i] - b.max[i]).max(b.min[i] - a.max[i]).max(0.0).powi(2)).sum()
}
