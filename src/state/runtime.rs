//! A language whose runtime is a download of megabytes: whether the person wants it, and how far it has come.

use engine::language::Language;

use super::State;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// It is not known yet whether this browser has it.
    Unknown,
    Offered {
        bytes: u32,
    },
    Downloading {
        arrived: u32,
        bytes: u32,
    },
    Starting,
    Ready,
    Failed(String),
}

#[derive(Clone, Debug, Default)]
pub struct Runtimes {
    /// The one that the person has chosen or agreed to. A link, an attribute or a draft is not the person.
    allowed: Option<Language>,
    news: Option<(Language, Readiness)>,
}

impl State {
    /// The runtime to get ready. A download goes on behind another view, but a game of hangman starts none.
    pub fn wanted_runtime(&self) -> Option<Language> {
        let language = self.options().language.filter(|language| language.needs_runtime());
        language.filter(|_| self.shown_challenge().is_some() || self.may_download())
    }

    pub fn may_download(&self) -> bool {
        self.runtimes.allowed.is_some() && self.runtimes.allowed == self.options().language
    }

    pub fn readiness(&self) -> &Readiness {
        match (self.options().language.filter(|language| language.needs_runtime()), &self.runtimes.news) {
            (None, _) => &Readiness::Ready,
            (Some(language), Some((subject, readiness))) if language == *subject => readiness,
            (Some(_), _) => &Readiness::Unknown,
        }
    }

    pub fn can_run(&self) -> bool {
        *self.readiness() == Readiness::Ready
    }

    /// Whether nothing will be run until the person does something.
    pub fn lacks_runtime(&self) -> bool {
        matches!(self.readiness(), Readiness::Offered { .. } | Readiness::Failed(_))
    }

    pub(super) fn allow_download(&mut self, is_allowed: bool) {
        self.runtimes.allowed = self.options().language.filter(|_| is_allowed);
    }

    pub(super) fn take_readiness(&mut self, language: Language, readiness: Readiness) {
        self.runtimes.news = Some((language, readiness));
    }
}
