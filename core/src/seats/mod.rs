//! Several players on one screen.
