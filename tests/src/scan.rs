//! Moves among freely placed controls, by looking at every one: the oracle for the tree's indexed search.

use egui_reticle::prelude::*;

/// The edges along the move, growing in its direction, then those across it.
#[inline]
fn seen(rect: &Rect, direction: Direction) -> [f32; 4] {
    let Rect { min, max } = *rect;
    match direction {
        Direction::Left => [-max.x, -min.x, min.y, max.y],
        Direction::Right => [min.x, max.x, min.y, max.y],
        Direction::Up => [-max.y, -min.y, min.x, max.x],
        Direction::Down => [min.y, max.y, min.x, max.x],
    }
}

/// The first of the rectangles with the lowest rank.
#[inline]
fn best<R: PartialOrd>(rects: &[Rect], rank: impl Fn(&Rect) -> Option<R>) -> Option<(usize, R)> {
    let ranked = rects.iter().enumerate().filter_map(|(index, rect)| Some((index, rank(rect)?)));
    ranked.reduce(|best, other| if other.1 < best.1 { other } else { best })
}

/// The pick under the default rule.
pub fn structure(rects: &[Rect], from: usize, direction: Direction) -> Option<usize> {
    let [start, front, low, high] = seen(&rects[from], direction);
    // `&` has no branch for the processor to guess wrong.
    let in_line = best(rects, |rect| {
        let [near, far, left, right] = seen(rect, direction);
        ((left < high) & (right > low) & (near > start) & (far > front))
            .then(|| (near, left.max(low) - right.min(high)))
    });
    let limit = in_line.map(|(_, (near, _))| near);
    if limit.is_some_and(|near| direction.axis() == Axis::Horizontal || near <= front) {
        return in_line.map(|(index, _)| index);
    }
    let (least, most) = limit.map_or((f32::MIN, f32::MAX), |limit| (front, limit));
    let aside = best(rects, |rect| {
        let [near, far, left, right] = seen(rect, direction);
        let counts = (near >= least) & (far <= most) & (near > start) & (far > front);
        counts.then(|| ((near - front).max(0.0), (left.max(low) - right.min(high)).max(0.0)))
    });
    aside.or(in_line).map(|(index, _)| index)
}

/// The pick under uGUI's rule.
pub fn balloon(rects: &[Rect], from: usize, direction: Direction) -> Option<usize> {
    let [_, front, low, high] = seen(&rects[from], direction).map(f64::from);
    let scored = best(rects, |rect| {
        let [near, far, left, right] = seen(rect, direction).map(f64::from);
        let (ahead, aside) = ((near + far) / 2.0 - front, (left + right - low - high) / 2.0);
        (ahead > 0.0).then(|| -ahead / (ahead * ahead + aside * aside))
    });
    scored.map(|(index, _)| index)
}

/// Rectangles of a button's size on whole points, strewn over a square in which each has `room` square points.
pub fn scatter(rng: &mut fastrand::Rng, count: usize, room: f32) -> Vec<Rect> {
    let side = (count as f32 * room).sqrt() as u32;
    let mut points = |range| rng.u32(range) as f32;
    let mut rect =
        || Rect::from_min_size(pos2(points(0..side), points(0..side)), vec2(points(20..120), points(20..60)));
    (0..count).map(|_| rect()).collect()
}
