//! The catalogue, and the person's own challenge.

use std::rc::Rc;

use engine::catalogue::{Catalogue, Example};
use engine::challenge::{Challenge, ChallengeId};
use engine::setup::Setup;
use formats::content::{Content, Entry, View};
use formats::work::Origin;

use super::State;

impl State {
    /// `None` also while the catalogue lacks it.
    pub fn shown_challenge(&self) -> Option<&Rc<Challenge>> {
        let id = self.view.challenge()?;
        (id == ChallengeId::Own || self.catalogue.get(id).is_some()).then(|| self.editor.challenge())
    }

    pub fn needs_catalogue(&self) -> bool {
        matches!(self.view, View::Catalogue | View::Challenge(ChallengeId::Listed(_))) && !self.catalogue.is_whole()
    }

    pub fn has_own_challenge(&self) -> bool {
        self.desk.get(ChallengeId::Own, &self.catalogue).1.origin != Origin::StandIn
    }

    pub fn title(&self, entry: &Entry) -> String {
        match (entry.challenge, self.rules(entry).title.as_str()) {
            (ChallengeId::Own, "") => "Own challenge".to_owned(),
            (id, "") => format!("Challenge {id}"),
            (_, title) => title.to_owned(),
        }
    }

    /// The example that is in the editor, if one is.
    pub fn example(&self) -> Option<&Example> {
        self.example_in(self.entry())
    }

    pub(super) fn example_in(&self, entry: &Entry) -> Option<&Example> {
        let is_it =
            |example: &&Example| example.block == entry.text && Some(example.language) == entry.options.language;
        self.catalogue.examples(entry.challenge).iter().find(is_it)
    }

    pub(super) fn rules(&self, entry: &Entry) -> Rc<Challenge> {
        match entry.challenge {
            ChallengeId::Own => entry.rules.clone(),
            id => self.catalogue.get(id).map(|question| question.challenge.clone()),
        }
        .unwrap_or_default()
    }

    pub(super) fn take_catalogue(&mut self, catalogue: Rc<Catalogue>) {
        self.catalogue = catalogue;
        self.follow_desk(self.entry().challenge);
        self.check_view_attribute();
    }

    pub(super) fn load_example(&mut self, id: ChallengeId, index: usize) {
        if let Some(example) = self.catalogue.examples(id).get(index) {
            let mut options = self.desk.get(id, &self.catalogue).0.options;
            (options.language, options.final_newline) = (Some(example.language), false);
            self.open(Content::Block(Entry::new(id, example.block.clone(), options)), Origin::Example);
            self.allow_download(true);
        }
    }

    /// Starts an own challenge from the one on screen, or else from the plainest.
    pub(super) fn make_own(&mut self) {
        let (rules, setup) = match self.shown_challenge() {
            None => Default::default(),
            Some(model) => (
                Challenge {
                    title: String::new(),
                    inputs: self.entry().setup.inputs(&model.inputs).to_vec(),
                    ..Challenge::clone(model)
                },
                Setup { inputs: Vec::new(), ..Setup::clone(&self.entry().setup) },
            ),
        };
        let (setup, rules) = (Rc::new(setup), Some(Rc::new(rules)));
        self.open(
            Content::Block(Entry { challenge: ChallengeId::Own, setup, rules, ..self.entry().clone() }),
            Origin::Own,
        );
    }
}
