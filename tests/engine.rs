//! The engine as another crate sees it: the rules' examples, and seeded properties.

use gridgolf::{Block, Program, directions, hangman, tetrominoes};

fn readings(text: &str) -> Vec<String> {
    directions(Block::parse(text).unwrap().grid()).into_iter().map(|program| program.text).collect()
}

fn piece(text: &str, name: &str) -> String {
    tetrominoes(Block::parse(text).unwrap().grid(), false).into_iter().find(|piece| piece.name == name).unwrap().text
}

fn size(text: &str) -> (usize, usize) {
    let block = Block::parse(text).unwrap();
    (block.grid().width(), block.grid().height())
}

fn random_block(rng: &mut fastrand::Rng) -> Block {
    let cells = ['a', 'b', 'c', '<', ' ', '\t', '\u{301}', '漢', '😀', '\n', '\r'];
    let text: String = (0..rng.usize(..40)).map(|_| rng.choice(cells).unwrap()).collect();
    Block::parse(&format!("x{text}")).unwrap()
}

#[test]
fn reads_in_eight_directions() {
    let programs = directions(Block::parse("ABC\nDEF").unwrap().grid());
    let names: Vec<_> = programs.iter().map(|program| program.name).collect();
    assert_eq!(names, ["LTR-TTB", "LTR-BTT", "TTB-LTR", "TTB-RTL", "RTL-BTT", "RTL-TTB", "BTT-RTL", "BTT-LTR"]);
    assert_eq!(readings("ABC\nDEF"), ["ABCDEF", "DEFABC", "ADBECF", "CFBEAD", "FEDCBA", "CBAFED", "FCEBDA", "DAEBFC"]);
}

#[test]
fn keeps_every_character_as_one_cell() {
    assert_eq!(readings("ABCDEFGHIJ\nabcdefghi")[0], "ABCDEFGHIJabcdefghi ");
    assert_eq!(readings("A😀\nBC")[2], "AB😀C");
    assert_eq!(size("e\u{301}a\nbcd"), (3, 2));
    assert_eq!(Block::parse(" \t\n  ").unwrap().bytes(), 5);
    assert_eq!(Block::parse("é\n😀").unwrap().bytes(), 7);
}

#[test]
fn one_final_line_ending_adds_no_row() {
    for ending in ["\n", "\r\n", "\r"] {
        assert_eq!(size(&format!("AB{ending}CD{ending}")), (2, 2));
        assert_eq!(size(&format!("{ending}AB{ending}{ending}")), (2, 3));
    }
}

#[test]
fn an_empty_block_has_no_programs() {
    for text in ["", "\n", "\r\n\n"] {
        let block = Block::parse(text).unwrap();
        assert!(directions(block.grid()).is_empty() && tetrominoes(block.grid(), true).is_empty());
    }
}

#[test]
fn the_size_limit_counts_padding() {
    assert_eq!(size(&format!("{}{}", "x".repeat(500), "\n".repeat(500))), (500, 500));
    let error = Block::parse(&format!("{}{}", "x".repeat(100_000), "\n".repeat(100_000))).unwrap_err();
    assert_eq!(error.to_string(), "The block is 100,000 × 100,000, which is over the limit of 250,000 cells.");
    assert!(Block::parse(&"x".repeat(250_001)).is_err());
}

#[test]
fn tiles_tetrominoes() {
    assert_eq!(piece("ABC\n123", "S (v1)"), "   ABCABC\n   123123\nABCABC\n123123");
    assert_eq!(piece("#", "J (v2)"), "###\n  #");
    assert_eq!(piece("#", "L (v2)"), "  #\n###");
    assert_eq!(piece("A\nBCD", "Z (v1)"), "A  A  \nBCDBCD\n   A  A  \n   BCDBCD");
}

#[test]
fn every_reading_is_a_permutation_of_the_cells() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let block = random_block(&mut rng);
        let mut cells: Vec<char> = block.grid().rows().flatten().copied().collect();
        cells.sort_unstable();
        for program in directions(block.grid()) {
            let mut read: Vec<char> = program.text.chars().collect();
            read.sort_unstable();
            assert_eq!(read, cells);
        }
    }
}

#[test]
fn every_tiling_holds_exactly_four_copies() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let block = random_block(&mut rng);
        let grid = block.grid();
        for (Program { text, .. }, ended) in tetrominoes(grid, false).into_iter().zip(tetrominoes(grid, true)) {
            assert_eq!(ended.text, format!("{text}\n"));
            let lines: Vec<Vec<char>> = text.split('\n').map(|line| line.chars().collect()).collect();
            let mut copies = 0;
            for band in lines.chunks(grid.height()) {
                for x in (0..band[0].len()).step_by(grid.width()) {
                    let tile = band.iter().map(|line| &line[x..x + grid.width()]);
                    if tile.clone().eq(grid.rows()) {
                        copies += 1;
                    } else {
                        assert!(tile.flatten().all(|&cell| cell == ' ') && x + grid.width() < band[0].len());
                    }
                }
            }
            assert_eq!(copies, 4);
        }
    }
}

#[test]
fn draws_the_board() {
    let boat = ["  +---+", "  |   |", "  O   |", "      |", "      |", "      |", "=========", "_ _ A T", "G"];
    assert_eq!(hangman("BOAT", "ATG").unwrap(), boat.join("\n"));
    let zeppelin = r"
  +---+
  |   |
  O   |
 /|\  |
 / \  |
      |
=========
_ E _ _ E L I N
A T O S H R";
    assert_eq!(hangman("ZEPPELIN", "EATOLINSHR").unwrap(), zeppelin[1..]);
}

#[test]
fn adds_the_limbs_in_order() {
    let figure = |misses| hangman("Z", misses).unwrap().lines().skip(3).take(2).collect::<Vec<_>>().join("\n");
    assert_eq!(figure("AB"), "  |   |\n      |");
    assert_eq!(figure("ABC"), " /|   |\n      |");
    assert_eq!(figure("ABCD"), " /|\\  |\n      |");
    assert_eq!(figure("ABCDE"), " /|\\  |\n /    |");
}

#[test]
fn writes_the_word_and_the_misses() {
    for (word, guesses, lines) in [
        ("ZEPPELIN", "", "_ _ _ _ _ _ _ _"),
        ("RHYTHM", "ABCDE", "_ _ _ _ _ _\nA B C D E"),
        ("BOAT", "ATOB", "B O A T"),
        ("AIRPLANE", "AJKEI", "A I _ _ _ A _ E\nJ K"),
        (" it’s a-ok ", "a, x x", "_ _ ’ _   A - _ _\nX"),
    ] {
        assert_eq!(hangman(word, guesses).unwrap().split_once("=\n").unwrap().1, lines);
    }
}

#[test]
fn names_what_is_wrong_with_a_position() {
    for (word, guesses, cause) in [
        ("- -", "", "at least one letter"),
        ("straße", "", "“ß” (U+00DF)"),
        ("ox", "ox3", "“3”"),
        ("ox", "o\tx", "a tab"),
        (&"a".repeat(101), "", "limit of 100"),
    ] {
        let message = hangman(word, guesses).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
