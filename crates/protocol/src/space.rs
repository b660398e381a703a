//! What a search covers: a template with free cells, and the characters to try in them.

use std::rc::Rc;

use engine::block::Block;
use engine::challenge::{Challenge, directions, tetrominoes};
use engine::glyph::{Glyph, describe};
use engine::goal::Goal;
use engine::language::Language;
use engine::prose::grouped;
use engine::trial::{Case, Trial};
use serde::{Deserialize, Serialize};

pub const FREE: char = '□';
/// With these the size of a space still fits a float.
pub const MAX_FREE_CELLS: usize = 144;
const MAX_LETTERS: usize = 128;
const MAX_TEMPLATE_CELLS: usize = 10_000;

/// A small space gives each program more steps: its share of this many.
const STEPS_FOR_A_SPACE: f64 = 1e9;
const MIN_STEPS_FOR_A_READ_CELL: f64 = 25.0;
/// Other layouts copy their cells, or have the program inspect itself.
const MIN_STEPS_FOR_A_CELL: f64 = 250.0;
const MAX_STEPS: f64 = 1e6;
const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// All that JavaScript's fast evaluator knows.
pub const ARITHMETIC: &str = "0123456789+-*/%&|^~!<>.,() ";

/// The part of that which can start no comment, pattern or call. QuickJS is never needed for it.
pub const PLAIN_ARITHMETIC: &str = "0123456789+-*%&|^~<>,";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    /// Its block is the template.
    pub case: Case,
    pub alphabet: String,
}

/// Which of the workers this is. All of a search's workers have one seed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Share {
    pub worker: u32,
    pub workers: u32,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Space {
    pub case: Case,
    pub template: Rc<Block>,
    /// The template's runs. They are of use for their shape only, since labels stand in the free cells.
    pub trial: Trial,
    /// Each once.
    pub letters: Vec<char>,
    pub free_cells: usize,
    /// The budget of each program.
    pub steps: u64,
}

impl Space {
    pub fn new(Query { case, alphabet }: Query) -> Result<Self, String> {
        check_searchable(&case.challenge)?;
        let template = case.challenge.read(&case.block)?;
        let letters = distinct_letters(&alphabet)?;
        let cells = template.grid().cells();
        let free_cells = cells.iter().filter(|&&cell| cell == FREE).count();
        let over = |what: &str, limit: usize| Err(format!("A search has a limit of {} {what}.", grouped(limit)));
        match template.forbidden() {
            Some(reason) => Err(reason),
            None if cells.is_empty() => Err("The template is empty.".to_owned()),
            None if letters.is_empty() => Err("The alphabet is empty.".to_owned()),
            None if letters.len() > MAX_LETTERS => over("characters in its alphabet", MAX_LETTERS),
            None if free_cells > MAX_FREE_CELLS => over("free cells", MAX_FREE_CELLS),
            None if cells.len() > MAX_TEMPLATE_CELLS => over("cells in its template", MAX_TEMPLATE_CELLS),
            None => {
                let trial = Trial::lay_out(Case { block: labelled(&case.block).into(), ..case.clone() }, None)?;
                let space = Self { case, template, trial, letters, free_cells, steps: 0 };
                Ok(Self { steps: space.affordable_steps(), ..space })
            }
        }
    }

    /// Whether the programs are the eight readings and must print 1 to 8, for which the search has short cuts.
    pub fn is_directions(&self) -> bool {
        let (challenge, usual) = (&self.case.challenge, directions::challenge());
        (&challenge.layout, &challenge.goal, challenge.repl) == (&usual.layout, &usual.goal, usual.repl)
            && !self.case.setup.has_wrapping()
    }

    /// The number of candidates.
    pub fn size(&self) -> f64 {
        self.ways_to_fill(self.free_cells)
    }

    pub fn ways_to_fill(&self, cells: usize) -> f64 {
        (0..cells).map(|_| self.letters.len() as f64).product()
    }

    /// Rounded up to a single digit and zeros.
    fn affordable_steps(&self) -> u64 {
        let for_a_cell = if self.is_directions() { MIN_STEPS_FOR_A_READ_CELL } else { MIN_STEPS_FOR_A_CELL };
        let least = for_a_cell * self.template.grid().area() as f64;
        let steps = (STEPS_FOR_A_SPACE / self.size()).max(least).min(MAX_STEPS) as u64;
        steps.next_multiple_of(10_u64.pow(steps.ilog10()))
    }

    /// Whether every candidate is made of these characters.
    pub fn is_within(&self, characters: &str) -> bool {
        self.characters().all(|character| characters.contains(character))
    }

    /// Candidates a second on one core, to within a factor of ten or so: `make bench` has the measured ones.
    pub fn likely_rate(&self) -> f64 {
        match self.case.language {
            Language::Python | Language::Ruby => 1e2,
            Language::JavaScript if !self.is_directions() || !self.is_within(ARITHMETIC) => 1e4,
            Language::JavaScript if !self.is_within(PLAIN_ARITHMETIC) => 1e6,
            Language::Fish | Language::Befunge98 if self.may_write_code() => 1e7,
            Language::JavaScript | Language::Fish | Language::Befunge98 => 1e9,
            Language::Befunge93 | Language::GolfScript | Language::Brainfuck => 1e7,
        }
    }

    pub fn may_write_code(&self) -> bool {
        let writers = if self.case.language == Language::Befunge98 { "ps" } else { "p" };
        self.characters().any(|character| writers.contains(character))
    }

    fn characters(&self) -> impl Iterator<Item = char> {
        self.letters.iter().chain(self.template.grid().cells()).copied().filter(|&cell| cell != FREE)
    }

    pub fn is_too_large_to_finish(&self) -> bool {
        self.size() / self.likely_rate() > SECONDS_IN_A_DAY
    }
}

/// Says why a challenge cannot be searched, whatever the template.
pub fn check_searchable(challenge: &Challenge) -> Result<(), String> {
    let scripted = match &challenge.goal {
        Goal::None => return Err("There is no goal to search for.".to_owned()),
        _ if challenge.layout.script().is_some() => "layout",
        Goal::Script(_) => "goal",
        _ => return Ok(()),
    };
    Err(format!(
        "This challenge’s {scripted} is a script. The search cannot see into one, so it could rule nothing out."
    ))
}

/// One more than the limit at most.
fn distinct_letters(alphabet: &str) -> Result<Vec<char>, String> {
    let mut letters = Vec::new();
    for letter in alphabet.chars() {
        if matches!(letter, FREE | '\n' | '\r') || Glyph::of(letter) == Glyph::Terminator {
            return Err(format!("The alphabet cannot hold {}.", describe(letter)));
        }
        if !letters.contains(&letter) && letters.len() <= MAX_LETTERS {
            letters.push(letter);
        }
    }
    Ok(letters)
}

/// Each free cell gets a private character of its own, or a mosaic's two blank blocks would be refused as equal.
fn labelled(template: &str) -> String {
    let mut labels = '\u{E000}'..;
    template.chars().map(|cell| if cell == FREE { labels.next().unwrap_or(cell) } else { cell }).collect()
}

/// What short answers are made of. Chance and input are left out.
pub fn default_alphabet(case: &Case) -> &'static str {
    match case.language {
        Language::Brainfuck => "+-<>., ",
        // Here the search is for the constants of a hash, and the letters of its table.
        _ if case.challenge.layout == tetrominoes::layout() => "0123456789abcdef+-*%IJLOSTZ",
        Language::JavaScript | Language::Python | Language::Ruby => "0123456789+-*%&^|~",
        Language::Fish => "0123456789+-*%l:~$@r{}!?<no;",
        Language::Befunge93 | Language::Befunge98 => "0123456789+-*/%:$\\!#<.,@",
        Language::GolfScript => "0123456789+-*/%&|^~;.,()\\@",
    }
}

pub fn blank_template(width: usize, height: usize) -> String {
    vec![FREE.to_string().repeat(width); height].join("\n")
}
