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

export type Outcome = {
  /** Bytes that are not UTF-8 become U+FFFD. */
  output: string;
  /** Set for every end but "finished". */
  error: string | null;
  end: "finished" | "error" | "limit" | "unsupported";
  limit: "steps" | "time" | "memory" | "output" | "recursion" | null;
  /** The output is the program's last value. */
  repl: boolean;
  /** The program used chance or the clock. */
  chance: boolean;
  /** Only the clock or the browser's stack stopped it, so another try may end differently. */
  undecided: boolean;
};

/** Runs a program with empty input. By default there is no REPL, and the step budget is the full one. */
export function run(job: { language: Language; program: string; repl?: boolean; steps?: number }): Promise<Outcome>;

/** Runs all of a block's programs. Where two print one digit, the first is `ok`. */
export function judge(job: {
  challenge: Challenge;
  language: Language;
  block: string;
  finalNewline?: boolean;
}): Promise<{ valid: boolean; area: number; summary: string; runs: (Outcome & { name: string; ok: boolean })[] }>;

/** Every valid way to fill each □ (U+25A1) of the template. An abort ends the iteration without an error. */
export function search(job: {
  challenge: Challenge;
  language: Language;
  template: string;
  alphabet: string;
  finalNewline?: boolean;
  seed?: number;
  signal?: AbortSignal;
}): AsyncIterable<string>;

/** Valid blocks, each with a sentence on how it works. */
export function examples(): { challenge: Challenge; language: Language; block: string; about: string }[];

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
