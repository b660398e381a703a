use super::*;
use crate::challenge::tetrominoes::PIECES;
use crate::challenge::{Challenge, Score, directions, tetrominoes};
use crate::goal::Goal;
use crate::language::Language;
use crate::layout::Layout;
use crate::outcome::{Budget, End, Limit};
use crate::setup::Setup;
use crate::trial::Case;

const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

fn printed<'a>(outputs: impl IntoIterator<Item = &'a str>) -> Vec<Option<Outcome>> {
    outputs.into_iter().map(|output| Some(Outcome { output: output.into(), ..Outcome::default() })).collect()
}

fn trial(challenge: Challenge, block: &str) -> Trial {
    Trial::lay_out(Case::new(Rc::new(challenge), Language::Fish, block), None).unwrap()
}

fn judged(challenge: Challenge, block: &str, outcomes: &[Option<Outcome>]) -> Verdict {
    Verdict::new(trial(challenge, block), Findings::of(outcomes.to_vec()))
}

fn directions(outcomes: &[Option<Outcome>]) -> Verdict {
    judged(directions::challenge(), "abc\ndef\nghi", outcomes)
}

/// Three programs: `abc`, `cab` and `bca`.
fn shifts(goal: Goal) -> Challenge {
    Challenge { layout: Layout::Shift("all".into()), goal, ..Challenge::default() }
}

fn summary<const N: usize>(challenge: Challenge, outputs: [&str; N]) -> String {
    judged(challenge, "abc", &printed(outputs)).summary()
}

#[test]
fn eight_digits_in_any_order_are_valid() {
    let verdict = directions(&printed(["8", " 7", "6\n", "5 ", "\t4\r\n", "1", "2", "3"]));
    assert_eq!((verdict.is_valid(), verdict.summary().as_str()), (true, "Valid, area 9"));
}

#[test]
fn says_what_is_missing_and_what_is_doubled() {
    let verdict = directions(&printed(["1", "2", "5", "4", "5", "6", "07", "8"]));
    assert_eq!(verdict.summary(), "6 of 8: nothing prints 3 or 7; two programs print 5");
    assert_eq!(verdict.marks[4..7], [Mark::Wrong(Fault::Repeats(2)), Mark::Right, Mark::Wrong(Fault::Unexpected)]);
    assert!(directions(&printed(["2"; 8])).summary().ends_with("7 or 8; all eight programs print 2"));
    let rubbish = printed(["", "0", "9", "1.0", "+1", "1 1", "１", "1\0"]);
    assert_eq!(directions(&rubbish).summary(), "0 of 8: nothing prints a number from 1 to 8");
}

#[test]
fn an_error_after_the_right_output_is_accepted_and_a_limit_is_not() {
    let mut outcomes = printed(DIGITS);
    let mut with_first = |first: Outcome| {
        outcomes[0] = Some(Outcome { output: "1".into(), ..first });
        directions(&outcomes).summary()
    };
    assert_eq!(with_first(Outcome::ended(End::Error, "x".into())), "Valid, area 9");
    assert_eq!(with_first(Outcome::limited(Limit::Steps, Budget::FULL)), "7 of 8: nothing prints 1");
    assert_eq!(with_first(Outcome::ended(End::Unsupported, "x".into())), "7 of 8: nothing prints 1");
    assert_eq!(with_first(Outcome { repl: true, ..Outcome::default() }), "Valid, area 9 (REPL)");
    assert_eq!(with_first(Outcome { chance: true, ..Outcome::default() }), "Valid, area 9 (used chance or the clock)");
    outcomes[0] = None;
    assert_eq!(directions(&outcomes).summary(), "7 of 8: 1 still running");
}

#[test]
fn a_run_that_only_the_clock_stopped_is_neither_right_nor_wrong() {
    let late = Some(Outcome { output: "1".into(), ..Outcome::limited(Limit::Time, Budget::FULL) });
    let mut outcomes = printed(DIGITS);
    outcomes[0] = late.clone();
    let verdict = directions(&outcomes);
    assert_eq!((verdict.undecided(), verdict.is_valid(), verdict.may_yet_be_valid()), (1, false, true));
    assert_eq!(verdict.summary(), "7 of 8: 1 undecided");
    outcomes[1] = Some(Outcome::limited(Limit::Recursion, Budget::FULL));
    assert_eq!(directions(&outcomes).summary(), "6 of 8: nothing prints 1 or 2; 1 undecided");

    let mut outcomes = printed(PIECES.iter().map(|piece| &piece.name[..1]));
    (outcomes[0], outcomes[1]) = (late, Some(Outcome::overflowed()));
    assert_eq!(judged(tetrominoes::challenge(), "ab", &outcomes).summary(), "17 of 19: 2 undecided");
}

#[test]
fn a_tetromino_prints_its_letter_and_at_most_one_newline() {
    let mut outcomes = printed(PIECES.iter().map(|piece| &piece.name[..1]));
    let mut with_first = |block, output: &str| {
        outcomes[0] = printed([output]).remove(0);
        let verdict = judged(tetrominoes::challenge(), block, &outcomes);
        (verdict.marks[0].clone(), verdict.summary())
    };
    let [spaced, wrong] = [Fault::Spaced, Fault::Unexpected].map(Mark::Wrong);
    assert_eq!(with_first("ab", "I\n"), (Mark::Right, "Valid, area 2".into()));
    assert_eq!(with_first("ab", "I\n\n"), (spaced.clone(), "18 of 19: I (v1) does not print its letter".into()));
    assert_eq!([" I", "i", "J"].map(|output| with_first("ab", output).0), [spaced, wrong.clone(), wrong]);
    assert_eq!(with_first("a\u{2028}", "I").1, "19 of 19: the block holds a line terminator");
}

#[test]
fn each_built_in_goal_takes_right_outputs_and_refuses_near_misses() {
    for (goal, right, near_miss, complaint) in [
        (
            Goal::Each("x".into()),
            ["x", "x\n", "x"],
            ["x", "x ", "x"],
            "Shifted right by 1 does not print the expected text",
        ),
        (Goal::Set("x\ny\nx".into()), ["x", "x", "y"], ["y", "x", "y"], "nothing prints “x”; two programs print “y”"),
        (Goal::Numbers("0".into()), ["2", "0", "1"], ["2", "3", "1"], "nothing prints 0"),
        (Goal::Different, ["a", "b", ""], ["a", "b", "a\n"], "Shifted right by 2 does not print a new text"),
        (Goal::Same, ["a", "a\n", "a"], ["a", "a", "a\n\n"], "Shifted right by 2 does not print the same text"),
        (Goal::Own, ["abc", "cab\n", "bca"], ["abc", "abc", "bca"], "Shifted right by 1 does not print its own text"),
    ] {
        assert_eq!(summary(shifts(goal.clone()), right), "Valid, 3 bytes");
        assert_eq!(summary(shifts(goal), near_miss), format!("2 of 3: {complaint}"));
    }
}

#[test]
fn a_wrong_run_shows_what_was_expected() {
    let verdict = judged(shifts(Goal::Own), "a\nc", &printed(["", "x", "\nca"]));
    assert_eq!([0, 1, 2].map(|run| verdict.remarks(run)), ["Prints nothing. Expected “a⏎c”.", "Expected “ca⏎”.", ""]);
    let first_remarks = |goal| judged(shifts(goal), "abc", &printed(["x"])).remarks(0);
    assert_eq!(first_remarks(Goal::Each("I".into())), "Expected “I”.");
    assert_eq!(first_remarks(Goal::Numbers("0".into())), "Expected one of the 3 numbers from 0.");
}

#[test]
fn outputs_are_compared_within_each_input_and_the_verdict_says_how_far_it_looked() {
    let same = Challenge { inputs: vec!["1".into(), "2".into()], scope: "for N up to 3".into(), ..shifts(Goal::Same) };
    assert_eq!(summary(same.clone(), ["a", "a", "a", "b", "b", "b"]), "Valid for N up to 3 on 2 inputs, 3 bytes");
    let complaint = "5 of 6: Shifted right by 2 on input 2 does not print the same text";
    assert_eq!(summary(same, ["a", "a", "a", "b", "b", "a"]), complaint);
}

#[test]
fn inputs_other_than_the_samples_are_declared() {
    let mut trial = trial(Challenge { inputs: vec!["hard".into()], ..shifts(Goal::Same) }, "abc");
    trial.case.setup = Rc::new(Setup { inputs: vec!["easy".into()], ..Setup::default() });
    assert_eq!(Verdict::new(trial, Findings::of(printed(["a"; 3]))).summary(), "Valid on 1 edited input, 3 bytes");
}

#[test]
fn a_challenge_without_input_is_given_none() {
    let mut case = Case::new(Rc::new(shifts(Goal::Same)), Language::Fish, "abc");
    case.setup = Rc::new(Setup { inputs: vec!["a".into(), "b".into()], ..Setup::default() });
    let trial = Trial::lay_out(case, None).unwrap();
    assert_eq!((trial.runs(), trial.input(0)), (3, ""));
}

#[test]
fn errors_can_be_refused_and_failures_scored() {
    let mut outcomes = printed(["x", "y", "x"]);
    outcomes[0] = Some(Outcome { output: "x".into(), ..Outcome::ended(End::Error, "e".into()) });
    let challenge = Challenge { no_errors: true, score: Score::Failures, ..shifts(Goal::Each("x".into())) };
    let verdict = judged(challenge, "abc", &outcomes);
    assert!(verdict.summary().ends_with("; 1 ends in an error; 2 failures"), "{}", verdict.summary());
}

#[test]
fn a_script_that_has_not_agreed_is_never_valid() {
    let with = |objections| {
        let findings = Findings { objections, ..Findings::of(printed(["", "", ""])) };
        let verdict = Verdict::new(trial(shifts(Goal::Script(String::new())), "abc"), findings);
        (verdict.is_valid(), verdict.summary())
    };
    assert_eq!(with(Some(Ok(vec![None; 3]))), (true, "Valid, 3 bytes".into()));
    assert_eq!(with(None), (false, "0 of 3: 3 still running".into()));
    assert_eq!(with(Some(Err("It threw.".into()))), (false, "It threw.".into()));
    assert!(!with(Some(Ok(vec![None; 2]))).0);
    let objections = vec![None, None, Some("Too short.".into())];
    assert_eq!(with(Some(Ok(objections))).1, "2 of 3: Shifted right by 2 does not meet the goal. Too short");
}

#[test]
fn no_goal_and_no_source_are_not_valid() {
    assert_eq!(summary(Challenge::default(), ["x"]), "No goal: 1 run ended");
    assert!(!judged(Challenge::default(), "a", &printed(["x"])).is_valid());
    assert!(!judged(shifts(Goal::Same), "", &[]).is_valid());
}

#[test]
fn a_header_and_a_footer_stand_on_their_own_lines_and_are_declared() {
    let mut trial = trial(shifts(Goal::Own), "abc");
    trial.case.setup = Rc::new(Setup { header: "f=".into(), footer: "f()".into(), ..Setup::default() });
    assert_eq!(trial.code(1), "f=\ncab\nf()");
    let verdict = Verdict::new(trial, Findings::of(printed(["abc", "cab", "bca"])));
    assert_eq!(verdict.summary(), "Valid, 3 bytes (with a header or footer)");
}
