//! What can be wrong with a translation.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

/// A fault in a [`Language`](crate::Language), or one that a [`Locale`](crate::Locale) has come across.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum LocaleError {
    /// A tag that cannot be read.
    #[error("`{tag}` is no language tag, such as `de` or `pt-BR`")]
    BadTag { tag: String },
    /// A file that is not Fluent. Lines count from 1.
    #[error("the file for `{language}`, line {line}: {cause}")]
    BadFile { language: String, line: usize, cause: String },
    /// The state holds a language that was not added.
    #[error("there is no language `{language}`")]
    MissingLanguage { language: String },
    /// A message that the language in use lacks.
    #[error("`{language}` has no message `{id}`")]
    MissingMessage { language: String, id: String },
    /// A message that needs something that is not there, such as an argument.
    #[error("the message `{id}` in `{language}`: {cause}")]
    BadMessage { language: String, id: String, cause: String },
}

/// Messages are worked out on any thread, and again and again.
#[derive(Default)]
pub(super) struct Problems(Mutex<Log>);

#[derive(Default)]
struct Log {
    seen: HashSet<LocaleError>,
    untaken: Vec<LocaleError>,
}

impl Problems {
    pub fn report(&self, problem: LocaleError) {
        let mut log = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if log.seen.insert(problem.clone()) {
            log.untaken.push(problem.clone());
            drop(log);
            log::warn!("{problem}");
        }
    }

    pub fn take(&self) -> Vec<LocaleError> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner).untaken)
    }
}
