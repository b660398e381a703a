use super::*;
use crate::language::Language::*;

fn sentence(language: Language, row: &str, column: usize) -> Option<String> {
    explain(language, &Vec::from_iter(row.chars()), column).map(|(token, meaning)| format!("{token} {meaning}"))
}

#[test]
fn a_meaning_goes_on_from_its_token() {
    for (language, row, column, start) in [
        (Fish, "1?;", 1, "? pops a value, and skips"),
        (Fish, "12", 1, "2 pushes that number"),
        (Fish, "'", 0, "' starts or ends a string"),
        (Fish, "😀f", 1, "f pushes 15"),
        (Fish, " ", 0, "  does nothing"),
        (Fish, "😀", 0, "😀 is no instruction, and an error"),
        (Befunge93, "a", 0, "a is no instruction, so it does nothing"),
        (Befunge93, "#", 0, "# skips the next cell"),
        (Befunge93, "@", 0, "@ ends the program"),
        (Befunge98, "a", 0, "a pushes 10"),
        (Befunge98, "?", 0, "? goes in a random direction"),
        (Befunge98, "N", 0, "N needs a fingerprint"),
        (Befunge98, "\t", 0, "\t is no instruction, so it turns back"),
        (Brainfuck, "++", 1, "+ adds 1"),
        (Brainfuck, "1", 0, "1 is a comment"),
        (GolfScript, "10 2base", 5, "base turns a number"),
        (GolfScript, "10 2base", 1, "10 pushes that number"),
        (GolfScript, "base2", 0, "base2 does nothing until"),
        (GolfScript, "a", 0, "a does nothing until"),
        (GolfScript, "3-12-", 1, "-12 pushes that number"),
        (GolfScript, "3-12-", 4, "- subtracts"),
        (GolfScript, r#"1"a\"+"+"#, 5, r#""a\"+" pushes that string"#),
        (GolfScript, r#"1"a\"+"+"#, 7, "+ adds"),
        (GolfScript, r"'a\", 2, r"'a\ pushes that string"),
        (GolfScript, "1#zip", 3, "#zip is a comment"),
        (GolfScript, "1:zip;", 3, ":zip gives the top value the name"),
        (GolfScript, "1::+", 3, "+ adds"),
        (GolfScript, "1:", 1, ": gives"),
        (GolfScript, "V", 0, "V would print"),
    ] {
        let sentence = sentence(language, row, column).unwrap();
        assert!(sentence.starts_with(start), "{row}: {sentence}");
    }
}

#[test]
fn javascript_and_the_end_of_a_row_have_none() {
    assert_eq!(sentence(JavaScript, "1", 0), None);
    assert!(Language::all().all(|language| sentence(language, "1", 1).is_none()));
}

#[test]
fn every_instruction_has_an_entry() {
    let lacking = |language, words| -> String {
        let is_lacking = |cell: &char| explain(language, &[*cell], 0).unwrap().1.contains(words);
        ('!'..='~').filter(is_lacking).collect()
    };
    assert_eq!(lacking(Fish, "no instruction"), "ABCDEFGHIJKLMNOPQRSTUVWXYZ`hjkmqstuwyz");
    assert_eq!(lacking(Befunge93, "no instruction"), "'();=ABCDEFGHIJKLMNOPQRSTUVWXYZ[]abcdefhijklmnoqrstuwxyz{}");
    assert_eq!(lacking(Befunge98, "no instruction"), "");
    assert_eq!(lacking(GolfScript, "does nothing"), "ABCDEFGHIJKLMNOPRSTUWXYZ_abcdefghijklmoqrstuvwxyz");
    assert_eq!(lacking(Brainfuck, "comment").len(), 94 - "+-<>[].,".len());
    for word in "and or xor if do while until print puts rand abs zip base".split(' ') {
        assert!(!sentence(GolfScript, word, 0).unwrap().contains("does nothing"), "{word}");
    }
}
