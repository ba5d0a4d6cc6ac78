//! Text that is being edited, which a field shares with whichever keyboard types it.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use super::live_text::Follower;
use super::{IntoLiveText, LiveText};
use crate::prelude::*;

type Validate = Rc<dyn Fn(&str) -> Result<(), LiveText>>;

/// What a field's [`validate`](Element::validate) gives as its error: anything that implements `Display`, or a text
/// that follows a state. `M` is always inferred.
pub trait IntoProblem<M> {
    /// The text to show.
    fn into_problem(self) -> LiveText;
}

impl<E: Display + 'static> IntoProblem<Text> for E {
    fn into_problem(self) -> LiveText {
        Text::of(&self).into_live_text()
    }
}

impl<E: IntoLiveText<LiveText>> IntoProblem<LiveText> for E {
    fn into_problem(self) -> LiveText {
        self.into_live_text()
    }
}

/// How a keyboard asks its field to end the edit.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ending {
    /// Commit, or go on editing if the text is refused.
    Done,
    /// Commit, and end either way.
    Leave,
    /// The platform's keyboard closed with this text, or was cancelled. It counts only for the edit with this number.
    Answer(u64, Option<String>),
}

/// The text and the rules that it must meet.
#[derive(Clone, Default)]
pub(super) struct Draft {
    pub text: State<String>,
    pub problem: State<Text>,
    /// Where the last problem came from.
    pub verdict: Rc<RefCell<Option<LiveText>>>,
    pub follower: Follower,
    pub title: State<Text>,
    /// The on-screen keyboard: whether it is open, and its page.
    pub is_open: State<bool>,
    pub page: State<usize>,
    pub ending: State<Option<Ending>>,
    pub password: bool,
    pub limit: Option<usize>,
    pub validate: Option<Validate>,
}

impl Draft {
    pub fn append(&self, typed: &str) {
        self.text.update(|text| {
            let room = self.limit.map_or(usize::MAX, |limit| limit.saturating_sub(text.chars().count()));
            text.extend(typed.chars().filter(|letter| !letter.is_control()).take(room));
        });
    }

    pub fn delete_last(&self) {
        self.text.update(|text| _ = text.pop());
    }

    /// Starts again from `text`, with no problem shown.
    pub fn reset(&self, text: String) {
        self.problem.set(Text::default());
        self.text.set(text);
    }

    /// Whether the text is acceptable. If not, `problem` says why.
    pub fn check(&self) -> bool {
        let verdict = self.validate.as_ref().map_or(Ok(()), |validate| self.text.with(|text| validate(text)));
        self.follower.follow(verdict.as_ref().err());
        self.problem.set(verdict.as_ref().err().map(LiveText::get).unwrap_or_default());
        self.verdict.replace(verdict.clone().err());
        verdict.is_ok()
    }

    /// Takes in a change of the text of a problem that still shows.
    pub fn reword(&self) {
        let reworded = self.verdict.borrow().as_ref().map(LiveText::get);
        if let Some(text) = reworded.filter(|_| !self.problem.get().is_empty()) {
            self.problem.set(text);
        }
    }
}

pub(super) fn paint_problem(cx: &mut PaintCx<'_>, rect: Rect, problem: &Text) {
    cx.text(
        rect,
        problem,
        TextStyle::new(cx.theme().caption_size(), Align2::RIGHT_CENTER),
        cx.blend(&cx.theme().error_ink()),
    );
}
