//! How a hold speeds up in a long view. Repeats keep their rate, and each goes further.

/// How long a command has been held, and whether it pages.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pace {
    seconds: f64,
    pages: bool,
}

struct Curve {
    /// Seconds before it starts to speed up.
    calm: f64,
    /// Seconds from then to full speed. Each of them multiplies the speed by as much.
    ramp: f64,
    /// How many repeats cross the whole content at full speed.
    repeats: f64,
}

const MOVING: Curve = Curve { calm: 2.0, ramp: 8.0, repeats: 50.0 };
const PAGING: Curve = Curve { calm: 1.0, ramp: 3.0, repeats: 5.0 };

impl Pace {
    pub fn new(seconds: f64, pages: bool) -> Self {
        Self { seconds, pages }
    }

    pub fn pages(self) -> bool {
        self.pages
    }

    #[inline]
    pub fn is_hurried(self) -> bool {
        self.seconds > self.curve().calm
    }

    /// How far one repeat goes in content of this `length`, where a single press goes by `step`.
    pub fn stride(self, step: f64, length: f64) -> f64 {
        let Curve { calm, ramp, repeats } = self.curve();
        let progress = ((self.seconds - calm) / ramp).clamp(0.0, 1.0);
        step.powf(1.0 - progress) * (length / repeats).max(step).powf(progress)
    }

    fn curve(self) -> Curve {
        if self.pages { PAGING } else { MOVING }
    }
}
