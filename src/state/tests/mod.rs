mod browser;
mod challenges;
mod editing;
mod element;
mod games;
mod inspecting;
mod reshaping;
mod runtimes;
mod saving;
mod searching;
mod sequences;

use super::history::{Stroke, Typing};
use super::*;
use engine::language::Language;
use formats::link;

const DIRECTIONS: Action = Action::Show(View::DIRECTIONS);
const TETROMINOES: Action = Action::Show(View::TETROMINOES);

/// The first two for the directions.
const EXAMPLES: [&str; 2] = ["1373\n7&28", "7)5\n;#;\n!#3"];

impl State {
    /// A minute passes before each action.
    fn then(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        for action in actions {
            self.apply(action, self.now + 60_000);
        }
        self
    }

    fn text(&self) -> String {
        self.shown().content.text().to_owned()
    }

    fn recent_texts(&self) -> Vec<&str> {
        self.recent().map(|kept| kept.work.content.text()).collect()
    }
}

fn after(actions: impl IntoIterator<Item = Action>) -> State {
    State::first_visit(0).then(actions)
}

/// A paste over all of the text.
pub fn typed(text: &str) -> Action {
    let (before, after) = (Selection::default(), Selection::caret(text.len()));
    Action::Type(Typing { text: text.into(), stroke: Stroke::Bulk, before, after })
}

fn example(index: usize) -> Action {
    Action::LoadExample(ChallengeId::Directions, index)
}

fn link_to(content: &Content) -> Action {
    Action::OpenFragment(link::encode(content).unwrap())
}

fn block_link(challenge: ChallengeId, text: &str) -> Action {
    link_to(&Content::Block(Entry::new(challenge, text.into(), Options::default())))
}

fn language(language: Language) -> Action {
    Action::ChooseLanguage(Some(language))
}
