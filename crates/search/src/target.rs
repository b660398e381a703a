//! What a goal can say of one output on its own, quickly. It may pass too much, since the real judge has the last word.

use std::hash::BuildHasher;
use std::rc::Rc;

use engine::goal::Targets;
use engine::verdict::is_match;
use languages::Hope;
use rustc_hash::FxBuildHasher;

/// What an output that passes asks of the other programs' outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Nothing,
    /// This text of a set, as a bit, which no other may print.
    Alone(u32),
    /// The hash of a text that all must print. It is never 0.
    Shared(u32),
}

pub struct Target {
    targets: Targets,
    trim: bool,
    /// No output can count as two texts of the set.
    is_unambiguous: bool,
}

impl Target {
    pub fn new(targets: Targets, trim: bool) -> Self {
        let is_unambiguous = matches!(&targets, Targets::Set(texts) if texts.len() <= u32::BITS as usize
            && (0..texts.len()).all(|index| texts[..index].iter().all(|earlier| !is_match(earlier, &texts[index], true))));
        Self { targets, trim, is_unambiguous }
    }

    pub fn is_own_text(&self) -> bool {
        self.targets == Targets::Own
    }

    /// `None` if the program at `index` must not print this. `own_text` gives its text.
    pub fn claim(&self, index: usize, output: &str, own_text: impl FnOnce() -> String) -> Option<Claim> {
        match &self.targets {
            Targets::Each(texts) => is_match(output, &texts[index], self.trim).then_some(Claim::Nothing),
            Targets::Own => is_match(output, &own_text(), self.trim).then_some(Claim::Nothing),
            Targets::Set(texts) => {
                let place = texts.iter().position(|text| is_match(output, text, self.trim))?;
                Some(if self.is_unambiguous { Claim::Alone(1 << place) } else { Claim::Nothing })
            }
            Targets::Same => Some(Claim::Shared(FxBuildHasher.hash_one(output.trim()) as u32 | 1)),
            Targets::Different | Targets::None | Targets::Script => Some(Claim::Nothing),
        }
    }

    /// Whether a valid block must print something.
    pub fn needs_output(&self) -> bool {
        self.texts().iter().any(|text| !text.trim().is_empty())
    }

    /// Whether an output so far could yet become one of the texts, by its ASCII characters and their number.
    pub fn hope(&self) -> Hope {
        if self.texts().is_empty() {
            return Rc::new(|_| true);
        }
        let counts = |byte: &u8| byte.is_ascii() && !char::from(*byte).is_whitespace();
        let most = self.texts().iter().map(|text| text.bytes().filter(counts).count()).max().unwrap_or(0);
        let known = self
            .texts()
            .iter()
            .flat_map(|text| text.bytes())
            .filter(counts)
            .fold(0_u128, |bits, byte| bits | 1 << byte);
        Rc::new(move |output| {
            let printed = output.iter().copied().filter(counts);
            printed.enumerate().all(|(place, byte)| place < most && known >> byte & 1 == 1)
        })
    }

    fn texts(&self) -> &[Rc<str>] {
        match &self.targets {
            Targets::Each(texts) | Targets::Set(texts) => texts,
            _ => &[],
        }
    }
}
