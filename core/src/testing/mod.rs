//! Running a screen in a test, with no window and no egui.

mod driver;
mod fresh;
mod gestures;
mod pads;

pub use self::driver::Driver;
