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

/// The first of the rectangles that count and have the lowest rank.
#[inline(always)]
fn best<R: PartialOrd>(
    rects: &[Rect],
    direction: Direction,
    counts: impl Fn([f32; 4]) -> bool,
    rank: impl Fn([f32; 4]) -> R,
) -> Option<(usize, R)> {
    const CHUNK: usize = 16;
    let counts = |rect: &Rect| counts(seen(rect, direction));
    let mut best: Option<(usize, R)> = None;
    // Testing a chunk with no branch lets the compiler use vector instructions.
    for (chunk, first) in rects.chunks(CHUNK).zip((0..).step_by(CHUNK)) {
        if chunk.iter().fold(false, |any, rect| any | counts(rect)) {
            for (rect, index) in chunk.iter().zip(first..).filter(|(rect, _)| counts(rect)) {
                let rank = rank(seen(rect, direction));
                if best.as_ref().is_none_or(|(_, best)| rank < *best) {
                    best = Some((index, rank));
                }
            }
        }
    }
    best
}

/// The pick under the default rule.
pub fn structure(rects: &[Rect], from: usize, direction: Direction) -> Option<usize> {
    // A loop of its own for each direction, since this is also the peer of a benchmark.
    [towards::<0>, towards::<1>, towards::<2>, towards::<3>][direction as usize](rects, from)
}

fn towards<const DIRECTION: usize>(rects: &[Rect], from: usize) -> Option<usize> {
    let direction = Direction::ALL[DIRECTION];
    let [start, front, low, high] = seen(&rects[from], direction);
    let in_line = best(
        rects,
        direction,
        |[near, far, left, right]| (left < high) & (right > low) & (near > start) & (far > front),
        |[near, _, left, right]| (near, left.max(low) - right.min(high)),
    );
    let limit = in_line.map(|(_, (near, _))| near);
    if limit.is_some_and(|near| direction.axis() == Axis::Horizontal || near <= front) {
        return in_line.map(|(index, _)| index);
    }
    let (least, most) = limit.map_or((f32::MIN, f32::MAX), |limit| (front, limit));
    let aside = best(
        rects,
        direction,
        |[near, far, ..]| (near >= least) & (far <= most) & (near > start) & (far > front),
        |[near, _, left, right]| {
            let ahead = (near - front).max(0.0);
            (2.0 * ahead + (left.max(low) - right.min(high)).max(0.0), ahead)
        },
    );
    aside.or(in_line).map(|(index, _)| index)
}

/// The pick under uGUI's rule.
pub fn balloon(rects: &[Rect], from: usize, direction: Direction) -> Option<usize> {
    let [_, front, low, high] = seen(&rects[from], direction).map(f64::from);
    let to_center = |edges: [f32; 4]| {
        let [near, far, left, right] = edges.map(f64::from);
        ((near + far) / 2.0 - front, (left + right - low - high) / 2.0)
    };
    let score = |(ahead, aside): (f64, f64)| ahead / (ahead * ahead + aside * aside);
    best(rects, direction, |edges| to_center(edges).0 > 0.0, |edges| -score(to_center(edges)))
        .map(|(index, _)| index)
}

/// Rectangles of a button's size on whole points, strewn over a square in which each has `room` square points.
pub fn scatter(rng: &mut fastrand::Rng, count: usize, room: f32) -> Vec<Rect> {
    let side = (count as f32 * room).sqrt() as u32;
    let mut points = |range| rng.u32(range) as f32;
    let mut rect =
        || Rect::from_min_size(pos2(points(0..side), points(0..side)), vec2(points(20..120), points(20..60)));
    (0..count).map(|_| rect()).collect()
}
