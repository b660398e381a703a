//! `programs`

use std::fs::File;
use std::io;

use engine::Block;
use engine::challenge::{directions, tetrominoes};

use crate::{Desk, FISH, Ran};

#[test]
fn the_listings_are_those_of_the_app() {
    let (desk, block) = (Desk::with(&[("s", "A\x07C\nD\n")]), Block::parse("A\x07C\nD").unwrap());
    assert_eq!(desk.run(&["programs", "directions", "s"]).stdout, directions::listing(block.grid(), true) + "\n");
    assert_eq!(desk.run(&["programs", "48739", "s"]).stdout, tetrominoes::listing(block.grid()) + "\n");
}

#[test]
fn a_folder_gets_each_program_exactly() {
    let desk = Desk::with(&[("s", "ab\nc")]);
    desk.run(&["programs", "tetrominoes", "s", "--out", "new/out", "--extension", ".c"]).says(0, "Wrote 19 programs");
    assert_eq!(desk.read("new/out/S-v1.c").unwrap(), "  abab\n  c c \nabab\nc c ");
    assert!(desk.read("new/out/expected.tsv").unwrap().contains("S-v1.c\tS\n"));
}

#[test]
fn a_dash_is_standard_input() {
    let desk = Desk::with(&[("s", "ab")]);
    let source = File::open(desk.0.path().join("s")).unwrap();
    Ran::from(desk.command(&["programs", "directions", "-"]).stdin(source).output().unwrap()).says(0, "ba RTL-BTT");
}

#[test]
fn a_closed_pipe_leaves_the_exit_code_as_it_is() {
    let desk = Desk::with(&[("s", FISH)]);
    for (line, code) in
        [("programs directions s", 0), ("judge tetrominoes s --language fish", 1), ("programs directions lost", 2)]
    {
        let (_, closed) = io::pipe().unwrap();
        let mut command = desk.command(&line.split(' ').collect::<Vec<_>>());
        assert_eq!(command.stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap().code(), Some(code));
    }
}
