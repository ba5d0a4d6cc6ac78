//! Each built-in widget, by pad, keyboard, mouse and touch, and with bad input.

mod dropdown;
mod keyboards;
mod pages;
mod prompts;
mod slider;
mod stepper;
mod text_field;
mod themes;
mod toggle;
