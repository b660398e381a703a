//! Valid blocks to start from. docs/examples.md says how they were found.

use serde::Serialize;

use crate::challenge::Challenge;
use crate::judge::Case;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Example {
    pub challenge: Challenge,
    pub language: Language,
    pub block: &'static str,
    pub about: &'static str,
}

impl Example {
    pub fn first_of(challenge: Challenge) -> &'static Self {
        EXAMPLES.iter().find(|example| example.challenge == challenge).unwrap_or(&EXAMPLES[0])
    }

    pub fn case(&self) -> Case {
        Case { challenge: self.challenge, language: self.language, block: self.block.into(), final_newline: false }
    }
}

pub static EXAMPLES: [Example; 7] = [
    Example {
        challenge: Challenge::Directions,
        language: Language::JavaScript,
        block: "1373\n7&28",
        about: "Each reading is two numbers with a bitwise AND between them, and a REPL shows the result: 13737 & 28 is 8.",
    },
    Example {
        challenge: Challenge::Directions,
        language: Language::GolfScript,
        block: "7)5\n;#;\n!#3",
        about: "Each reading leaves one number on the stack by the time a # turns the rest into a comment.",
    },
    Example {
        challenge: Challenge::Directions,
        language: Language::Fish,
        block: "7826\n?n;n\n3415",
        about: "Each reading pushes a few digits, and one n prints the top one before ; ends the program or the stack runs dry.",
    },
    Example {
        challenge: Challenge::Directions,
        language: Language::Befunge98,
        block: "618%\n.@.+\n4123",
        about: "Each reading works out a digit on its way to the first dot, which prints it, and the @ behind the dot ends the program.",
    },
    Example {
        challenge: Challenge::Directions,
        language: Language::Brainfuck,
        block: "+++++++++\n- +++++.+\n+++++++++\n+++++++++\n+++++++++\n+++++++++\n++.+++ + \n<++++++-+\n+>+++++++",
        about: "Brackets cannot balance both ways, so it counts: one dot prints white space, and the other a digit that depends on how many + came before it.",
    },
    Example {
        challenge: Challenge::Tetrominoes,
        language: Language::GolfScript,
        block: "{`.9base-29%>1<print}:puts{\n_TJ_T___TIL_LLL_Z_J_OSJZ8T_",
        about: "The unclosed brace swallows the rest of the program, and the redefined puts hashes that text to a letter of the last row.",
    },
    Example {
        challenge: Challenge::Tetrominoes,
        language: Language::Befunge98,
        block: "\"ZOJIJLITSJ_L_Z\"'M0g'J1g+f4+y+01g-'N2g*'}0g*f2g+d%k$,@",
        about: "Six probes with g and the width from y are hashed modulo 13, and k$ drops that many letters of the table.",
    },
];
