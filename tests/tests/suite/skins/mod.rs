//! Brushes, pictures and theme files.
