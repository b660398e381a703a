export type Challenge = "directions" | "tetrominoes";
export type Language = "javascript" | "fish" | "befunge98" | "golfscript" | "brainfuck";

/** The eight one-line programs of a block, or none if it is empty. */
export function directions(block: string): { name: string; program: string }[];

/** The nineteen programs of a block, or none if it is empty. */
export function tetrominoes(
  block: string,
  options?: { finalNewline?: boolean },
): { name: string; letter: string; program: string }[];

/** The ASCII board. Spaces or commas may separate the guesses. */
export function hangman(word: string, guesses: string): string;

/** The `detail` of a `<grid-golf>` element's `change` event. */
export type Values = {
  view: Challenge | "hangman";
  block: string;
  language: Language | null;
  finalNewline: boolean;
  mode: "play" | "draw";
  word: string;
  guesses: string;
  theme: "auto" | "light" | "dark";
  readonly: boolean;
};
