use std::collections::BTreeSet;
use std::rc::Rc;

use engine::block::Block;
use engine::catalogue::{Catalogue, Example};
use engine::challenge::{Challenge, directions};
use engine::goal::Goal;
use engine::language::Language;
use engine::layout::Layout;
use engine::outcome::Budget;
use engine::setup::Setup;
use engine::trial::Case;
use engine::verdict::Verdict;
use languages::{Host, Symbol};
use protocol::progress::{Bookmark, Phase, Progress};
use protocol::space::{ARITHMETIC, FREE, PLAIN_ARITHMETIC, Query, Share, Space, blank_template};

use super::arithmetic::{self, Evaluation};
use super::exhaustive::Search;
use super::order::Order;

/// Its clock stands still, so that no test depends on the machine's speed.
const HOST: Host = Host { clock: || 0.0, seed: 1 };

fn space(challenge: Challenge, language: Language, template: &str, alphabet: &str) -> Result<Space, String> {
    Space::new(Query { case: Case::new(Rc::new(challenge), language, template), alphabet: alphabet.into() })
}

fn verdict(case: &Case, block: &str, budget: Budget) -> Verdict {
    languages::judge(Case { block: block.into(), ..case.clone() }, budget, HOST).unwrap()
}

fn examples() -> Vec<(Challenge, Example)> {
    let questions = Catalogue::default().questions().to_vec();
    let of = |question: &engine::catalogue::Question| {
        question
            .examples
            .iter()
            .map(|example| (Challenge::clone(&question.challenge), example.clone()))
            .collect::<Vec<_>>()
    };
    questions.iter().flat_map(of).collect()
}

/// Searches as three workers would.
fn searched(space: &Space) -> (Vec<String>, Progress) {
    let (mut found, mut progress, mut covered) = (Vec::new(), Progress::new(space.clone()), 0.0);
    for worker in 0..3 {
        let mut search = Search::new(space.clone(), Share { worker, workers: 3, seed: 7 }, HOST);
        let mut is_done = false;
        while !is_done {
            let report = search.advance(0.0);
            (is_done, covered) = (report.is_done, covered + report.covered);
            found.extend(report.found.concat());
            progress.add(report, 1.0);
        }
    }
    assert_eq!(covered, space.size());
    progress.phase = Phase::Done;
    found.sort();
    (found, progress)
}

/// Searches with every hole open at the start. A small space is otherwise cut into parts that have none left.
fn searched_from_the_root(space: &Space) -> Vec<String> {
    let share = Share { worker: 0, workers: 1, seed: 7 };
    let mut search = Search::new(space.clone(), share, HOST).in_order(Order::at_depth(space, share, 0));
    let reports = std::iter::successors(Some(search.advance(0.0)), |last| (!last.is_done).then(|| search.advance(0.0)));
    let reports: Vec<_> = reports.collect();
    assert_eq!(reports.iter().map(|report| report.covered).sum::<f64>(), space.size());
    let mut found: Vec<String> = reports.iter().flat_map(|report| report.found.concat()).collect();
    found.sort();
    found
}

/// A template with a hole in each corner. From each, `across` runs along the row and `down` along the column.
fn frame(across: &str, down: &str) -> String {
    let there_and_back = |code: &str| code.chars().chain(code.chars().rev()).collect::<String>();
    let edge = format!("{FREE}{}{FREE}", there_and_back(across));
    let gap = " ".repeat(2 * across.len());
    let sides: String = there_and_back(down).chars().map(|cell| format!("{cell}{gap}{cell}\n")).collect();
    format!("{edge}\n{sides}{edge}")
}

/// Rows print their corner, and columns four more. Those with `p` write the instruction that prints.
const FRAMES: [(Language, &str, &str); 4] = [
    (Language::Fish, "n;", "4+n;"),
    (Language::Fish, "ab*70p ;", "4+ab*90p ;"),
    (Language::Befunge98, ".@", "4+.@"),
    (Language::Befunge98, "f3*1+90p @", "4+f3*1+b0p @"),
];

fn enumerated(space: &Space) -> Vec<String> {
    let mut blocks = vec![space.template.grid().to_string()];
    for _ in 0..space.free_cells {
        let fill = |block: String| space.letters.iter().map(move |letter| block.replacen(FREE, &letter.to_string(), 1));
        blocks = blocks.into_iter().flat_map(fill).collect();
    }
    blocks.retain(|block| {
        let verdict = languages::judge(
            Case { block: block.as_str().into(), ..space.case.clone() },
            Budget::of_steps(space.steps),
            HOST,
        );
        verdict.is_ok_and(|verdict| verdict.is_valid() && !verdict.used_chance())
    });
    blocks.sort();
    blocks
}

#[test]
fn finds_exactly_what_plain_enumeration_finds_around_each_example() {
    let mut random = fastrand::Rng::with_seed(48739);
    for (challenge, example) in examples() {
        for _ in 0..4 {
            let mut cells: Vec<char> = example.block.chars().collect();
            let mut alphabet = String::from(if random.bool() { " " } else { "é" });
            alphabet.extend((0..2).map(|_| random.char('!'..='~')));
            for _ in 0..3 {
                let cell = &mut cells[random.usize(..example.block.chars().count())];
                if !matches!(*cell, '\n' | FREE) {
                    alphabet.push(std::mem::replace(cell, FREE));
                }
            }
            let space = space(challenge.clone(), example.language, &String::from_iter(cells), &alphabet).unwrap();
            let space = Space { steps: 20_000, ..space };
            let (found, _) = searched(&space);
            assert!(found.contains(&example.block.to_string()), "{space:?}");
            assert_eq!(found, enumerated(&space), "{space:?}");
            assert_eq!(found, searched_from_the_root(&space), "{space:?}");
        }
    }
}

#[test]
fn pruning_by_mirrors_and_open_holes_loses_no_block() {
    for (language, across, down) in FRAMES {
        let space = space(directions::challenge(), language, &frame(across, down), "1234 p").unwrap();
        let space = Space { steps: 200, ..space };
        let found = searched_from_the_root(&space);
        assert_eq!(found.len(), 24, "the corners hold 1 to 4 in any order: {across}");
        assert_eq!(found, enumerated(&space), "{across}");
    }
}

#[test]
fn pruning_loses_no_block_where_programs_skip_read_or_overwrite_open_holes() {
    let mut random = fastrand::Rng::with_seed(46932);
    for (language, across, down) in FRAMES {
        let fill_corner = |block: String, digit| block.replacen(FREE, digit, 1);
        let valid = ["1", "2", "3", "4"].into_iter().fold(frame(across, down), fill_corner);
        // The top row is run from both ends, so its cells are the ones that matter.
        let width = 2 * across.len() + 2;
        for _ in 0..12 {
            let mut cells: Vec<char> = valid.chars().collect();
            let mut alphabet = format!(" p{}", random.choice(['g', '"', '!', '#', ';', '<']).unwrap());
            for at in random.choose_multiple(0..width, 3) {
                alphabet.push(std::mem::replace(&mut cells[at], FREE));
            }
            let space = space(directions::challenge(), language, &String::from_iter(cells), &alphabet).unwrap();
            let space = Space { steps: 200, ..space };
            let found = searched_from_the_root(&space);
            assert!(found.contains(&valid), "{space:?}");
            assert_eq!(found, enumerated(&space), "{space:?}");
        }
    }
}

#[test]
fn the_last_open_hole_may_supply_the_only_instruction_that_prints() {
    for (language, template, alphabet) in
        [(Language::Fish, "782□\n?□;□\n3415", "6n 1"), (Language::Befunge98, "618□\n.□.+\n412□", "%@3 ")]
    {
        let space = Space { steps: 200, ..space(directions::challenge(), language, template, alphabet).unwrap() };
        let found = searched_from_the_root(&space);
        assert!(!found.is_empty(), "{template}");
        assert_eq!(found, enumerated(&space), "{template}");
    }
}

#[test]
fn every_built_in_goal_finds_what_plain_enumeration_finds() {
    use Language::{Befunge98, Fish, GolfScript};
    let rules = |layout, goal| Challenge { layout, goal, ..Challenge::default() };
    let reversal = || Layout::Reverse("itself reversed".into());
    let copies = Layout::Copies((1..=30).map(|times| format!("{times} ")).collect());
    for (challenge, language, template, alphabet) in [
        (rules(reversal(), Goal::Each("10\na".into())), Fish, "□□□□□'a'", "an;o"),
        (rules(reversal(), Goal::Each(String::new())), Fish, "□□□", "1;"),
        (rules(reversal(), Goal::Set("1\n1".into())), Fish, "□□□□□", "1n;"),
        (Challenge { no_errors: true, ..rules(reversal(), Goal::Same) }, Fish, "□□□□□", "12n;"),
        (rules(reversal(), Goal::Different), Befunge98, "□□□□", "1.@"),
        (rules(Layout::Shift("all".into()), Goal::Own), GolfScript, "□□□", "01;"),
        // A block and its mirror images print in different orders, and the first of them is not the valid one.
        (rules(directions::layout(), Goal::Each("2\n1\n2\n1\n1\n1\n1\n1".into())), GolfScript, "□}□\n}}}\n□}□", "12"),
        (rules(Layout::Mosaic("#.\n\n.#".into()), Goal::Numbers("1".into())), GolfScript, "□□\n\n□□", "12}"),
        // Only programs that are not screened tell these apart.
        (rules(copies, Goal::Each("1".into())), GolfScript, "□□□26/!", ";),1"),
    ] {
        let space = Space { steps: 2000, ..space(challenge, language, template, alphabet).unwrap() };
        let found = searched_from_the_root(&space);
        assert!(!found.is_empty(), "{template}");
        assert_eq!((&found, &found), (&enumerated(&space), &searched(&space).0), "{template}");
    }
}

#[test]
fn a_footer_may_do_the_printing() {
    let mut case =
        Case::new(Rc::new(Challenge { goal: Goal::Each("3".into()), ..Challenge::default() }), Language::Fish, "□□v");
    case.setup = Rc::new(Setup { footer: ";n<".into(), ..Setup::default() });
    assert_eq!(searched(&Space::new(Query { case, alphabet: "3 ".into() }).unwrap()).0, [" 3v", "3 v", "33v"]);
}

#[test]
fn a_symmetric_template_gives_every_mirror_image_once() {
    let space = space(directions::challenge(), Language::JavaScript, &blank_template(4, 2), "12378&").unwrap();
    let (found, progress) = searched(&space);
    assert_eq!(found, ["1373\n7&28", "3731\n82&7", "7&28\n1373", "82&7\n3731"]);
    assert_eq!(progress.kept.len(), 1);
}

#[test]
fn a_search_that_is_resumed_after_every_report_loses_and_repeats_nothing() {
    let space = space(directions::challenge(), Language::JavaScript, &blank_template(4, 2), "12378&").unwrap();
    let (mut found, mut covered, mut from) = (Vec::new(), 0.0, Some(Bookmark::default()));
    while let Some(bookmark) = from {
        let search = Search::new(space.clone(), Share { worker: 0, workers: 1, seed: 7 }, HOST);
        let report = search.resumed(bookmark, Vec::new()).advance(0.0);
        found.extend(report.found.concat());
        covered += report.covered;
        from = (!report.is_done).then_some(report.bookmark);
    }
    found.sort();
    assert_eq!((found, covered), (searched(&space).0, space.size()));
}

#[test]
fn a_fatal_program_fails_the_blocks_that_have_it_and_no_others() {
    let space = space(directions::challenge(), Language::GolfScript, "□)□\n;#;\n□#□", "7!5138").unwrap();
    let (valid, _) = searched(&space);
    let fatal = "7)5;#;!#3";
    let has_it = |block: &String| {
        engine::directions(Block::parse(block).unwrap().grid()).iter().any(|program| program.text == fatal)
    };
    let (barred, others): (BTreeSet<_>, _) = valid.into_iter().partition(has_it);
    assert!(!barred.is_empty() && !others.is_empty());
    let program: Vec<Symbol> = fatal.chars().map(Symbol::from).collect();
    let search = Search::new(space, Share { worker: 0, workers: 1, seed: 7 }, HOST);
    let mut search = search.resumed(Bookmark::default(), vec![Symbol::fingerprint(&program)]);
    let reports = std::iter::successors(Some(search.advance(0.0)), |last| (!last.is_done).then(|| search.advance(0.0)));
    let found: BTreeSet<_> = reports.flat_map(|report| report.found.concat()).collect();
    assert_eq!(found, others);
}

#[test]
fn a_square_has_eight_images() {
    let space = space(directions::challenge(), Language::GolfScript, "□□□\n□#□\n□□□", "7)5;!#3").unwrap();
    let (found, progress) = searched(&space);
    assert_eq!(found.iter().collect::<BTreeSet<_>>().len(), progress.kept.len() * 8);
    assert!(found.contains(&"7)5\n;#;\n!#3".to_owned()) && found.contains(&"7;!\n)##\n5;3".to_owned()));
    assert!(found.iter().all(|block| verdict(&space.case, block, Budget::FULL).is_valid()));
}

#[test]
fn an_empty_search_says_what_it_ruled_out_and_how_near_it_came() {
    let space = space(directions::challenge(), Language::JavaScript, "□□□\n□□□", "1234+-1").unwrap();
    let (found, progress) = searched(&space);
    assert!(found.is_empty());
    assert_eq!(
        progress.conclusion(),
        "Ruled out: all 46,656 ways to fill this 3 × 2 template from “1234+-” in JavaScript, with 30,000 steps for \
         each program and no use of chance."
    );
    let miss = progress.nearest.unwrap();
    assert!(miss.score >= 2);
    assert_eq!(verdict(&space.case, &miss.block, Budget::FULL).right(), miss.score);
}

#[test]
fn a_vast_space_is_sampled_all_over_and_by_its_seed() {
    let space = space(directions::challenge(), Language::Fish, &blank_template(6, 6), "0123456789").unwrap();
    assert!(space.is_too_large_to_finish());
    let first_parts = |seed| {
        let mut order = Order::new(&space, Share { worker: 0, workers: 1, seed });
        (0..200).map(|_| order.next_part().unwrap().collect()).collect::<Vec<Vec<usize>>>()
    };
    let parts = first_parts(1);
    for hole in 0..parts[0].len() {
        assert!(parts.iter().map(|part| part[hole]).collect::<BTreeSet<_>>().len() >= 5, "hole {hole}");
    }
    assert!(parts == first_parts(1) && parts != first_parts(2));
}

#[test]
fn bad_queries_are_refused_by_name() {
    let refusal = |template: &str, alphabet: &str| {
        space(directions::challenge(), Language::Fish, template, alphabet).unwrap_err()
    };
    assert_eq!(refusal("□", ""), "The alphabet is empty.");
    assert_eq!(refusal("", "a"), "The template is empty.");
    assert_eq!(refusal("□", "a\n"), "The alphabet cannot hold a line break (U+000A).");
    assert_eq!(refusal(&blank_template(13, 12), "a"), "A search has a limit of 144 free cells.");
    let scripted = Challenge { goal: Goal::Script(String::new()), ..directions::challenge() };
    assert!(space(scripted, Language::Fish, "□", "a").unwrap_err().contains("goal is a script"));
    assert!(refusal("□", &String::from_iter('\u{100}'..'\u{200}')).contains("128 characters"));
}

#[test]
fn the_fast_evaluator_agrees_with_quickjs_or_says_that_it_is_unsure() {
    let mut random = fastrand::Rng::with_seed(135936);
    let tokens: Vec<String> = (ARITHMETIC.chars().map(String::from))
        .chain("** && || << >> >>> // /* <!-- --> 99999999999 010 08 e = ;".split(' ').map(String::from))
        .collect();
    let (mut numbers, mut hopeless) = (0, 0);
    for _ in 0..20_000 {
        let mut program = String::new();
        for place in 0..random.usize(1..10) {
            let is_digit = random.u8(..10) < if place % 2 == 0 { 8 } else { 1 };
            program += &tokens[if is_digit { random.usize(..10) } else { random.usize(10..tokens.len()) }];
        }
        let mut symbols: Vec<Symbol> = program.chars().map(Symbol::from).collect();
        let real = languages::run(Language::JavaScript, &program, "", true, Budget::FULL, HOST).output;
        match arithmetic::evaluate(&symbols) {
            Evaluation::Number(number) => {
                let real: f64 = real.parse().unwrap_or_else(|_| panic!("{program}"));
                assert!(real == number || real.is_nan() && number.is_nan(), "{program}: {real} or {number}");
                numbers += 1;
            }
            Evaluation::NoNumber => assert_eq!(real, "", "{program}"),
            Evaluation::Unsure => {}
        }
        symbols[random.usize(..program.len())] = Symbol::hole(0);
        if program.chars().all(|cell| PLAIN_ARITHMETIC.contains(cell)) && arithmetic::is_hopeless(&symbols) {
            assert_eq!(real, "", "{program}");
            hopeless += 1;
        }
    }
    assert!(numbers > 2000 && hopeless > 1000, "{numbers} and {hopeless}");
}

#[test]
fn every_example_is_valid_without_chance_within_the_least_budget_of_a_search() {
    for (challenge, example) in examples() {
        let blank = example.block.replace(|cell| cell != '\n', "□");
        let steps = space(challenge.clone(), example.language, &blank, ARITHMETIC).unwrap().steps;
        let verdict =
            verdict(&Case::new(Rc::new(challenge), example.language, ""), &example.block, Budget::of_steps(steps));
        assert!(verdict.is_valid() && !verdict.used_chance(), "{}: {}", example.block, verdict.summary());
    }
}
