//! What to draw over the cells of the block, or of the program in the inspector.

use std::ops::Range;

use engine::layout::Programs;
use engine::outcome::Place;
use engine::setup::Setup;
use protocol::trace::Frame;

use super::State;

/// A larger block is edited as plain text, since drawing its cells would slow typing.
const MAX_DRAWN_CELLS: usize = 2500;
/// How much of a program is drawn at once. A layout of the widest example fits.
const WINDOW_COLUMNS: i32 = 240;
const WINDOW_ROWS: i32 = 48;

/// A column and a row.
pub type Point = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub spaces: Vec<Point>,
    pub tabs: Vec<Point>,
    /// The spaces that a short row is given.
    pub padding: Vec<Point>,
    pub unused: Vec<Point>,
    pub visited: Vec<Point>,
    pub cycle: Vec<Point>,
    pub rewritten: Vec<Point>,
    pub path: Vec<Point>,
    pub pointers: Vec<Point>,
    /// Under the caret, or wherever the person points.
    pub spot: Option<Point>,
}

impl Picture {
    fn of_text(text: &str) -> Self {
        let mut picture = Self::default();
        for (y, row) in text.split_terminator('\n').enumerate() {
            picture.height = y + 1;
            for (x, cell) in row.chars().enumerate() {
                picture.width = picture.width.max(x + 1);
                match cell {
                    ' ' => picture.spaces.push((x, y)),
                    '\t' => picture.tabs.push((x, y)),
                    _ => {}
                }
            }
        }
        picture
    }

    fn add_frame(&mut self, frame: &Frame, point: &dyn Fn(Place) -> Option<Point>) {
        let points = |places: &[Place]| places.iter().filter_map(|&place| point(place)).collect();
        self.visited = points(&frame.visited);
        self.cycle = points(&frame.cycle);
        self.path = points(&frame.path);
        self.pointers = points(&frame.pointers);
        self.rewritten = frame.rewritten.iter().filter_map(|&(place, _)| point(place)).collect();
    }
}

/// A program as it is run, in rows. Each character has the source's cell that it comes from, if any.
pub struct Code(Vec<Vec<(char, Option<usize>)>>);

/// The part of a program that is drawn.
#[derive(Debug, PartialEq, Eq)]
pub struct Window {
    pub origin: Place,
    /// With what the program has rewritten.
    pub text: String,
    pub picture: Picture,
    pub is_partial: bool,
}

impl Code {
    pub fn new(programs: &Programs, index: usize, setup: &Setup) -> Self {
        let [header, footer] = setup.wrapping();
        let added = |character| (character, None);
        let (mut rows, mut row) = (Vec::new(), Vec::new());
        for cell in header.chars().map(added).chain(programs.characters(index)).chain(footer.chars().map(added)) {
            if cell.0 == '\n' { rows.push(std::mem::take(&mut row)) } else { row.push(cell) }
        }
        rows.push(row);
        Self(rows)
    }

    fn get(&self, Place { row, column }: Place) -> Option<(char, Option<usize>)> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    /// All of a small program, or else the part that holds the pointer.
    pub fn window(&self, frame: Option<&Frame>) -> Window {
        let focus = frame.and_then(|frame| frame.pointers.first().or(frame.path.last())).copied().unwrap_or_default();
        let (width, height) = (self.0.iter().map(Vec::len).max().unwrap_or(0) as i32, self.0.len() as i32);
        let (columns, rows) = (page(width, focus.column, WINDOW_COLUMNS), page(height, focus.row, WINDOW_ROWS));
        let point = |Place { row, column }| {
            let is_inside = columns.contains(&column) && rows.contains(&row);
            is_inside.then(|| ((column - columns.start) as usize, (row - rows.start) as usize))
        };

        let cell = |row, column| Some(self.get(Place { row, column })?.0);
        let mut cells: Vec<Vec<Option<char>>> =
            rows.clone().map(|row| columns.clone().map(|column| cell(row, column)).collect()).collect();
        let mut picture = Picture { width: columns.len(), height: rows.len(), ..Picture::default() };
        if let Some(frame) = frame {
            picture.add_frame(frame, &point);
            for (place, value) in &frame.rewritten {
                if let Some((x, y)) = point(*place) {
                    // A value that is no character is listed beside the program.
                    cells[y][x] = Some(value.parse().ok().filter(|&cell| cell != '\n').unwrap_or('▪'));
                }
            }
        }
        let mut text = String::new();
        for row in &cells {
            let length = row.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
            text.extend(row[..length].iter().map(|cell| cell.unwrap_or(' ')).chain(['\n']));
        }
        let Picture { spaces, tabs, .. } = Picture::of_text(&text);
        Window {
            origin: Place { row: rows.start, column: columns.start },
            is_partial: columns.start != 0 || rows.start != 0 || columns.end < width || rows.end < height,
            picture: Picture { spaces, tabs, ..picture },
            text,
        }
    }
}

/// The stretch of an axis that holds `focus`. It moves a whole page at a time, so that stepping seldom moves it.
fn page(length: i32, focus: i32, size: i32) -> Range<i32> {
    let start = focus.div_euclid(size).saturating_mul(size);
    start..start.saturating_add(size).min(length.max(focus.saturating_add(1)))
}

impl State {
    /// `None` for a block that is too large to draw as cells.
    pub fn block_picture(&self) -> Option<Picture> {
        let (grid, text) = (self.editor.block().ok()?.grid(), self.editor.text());
        if grid.area().max(self.editor.rows()) > MAX_DRAWN_CELLS {
            return None;
        }
        let mut picture = Picture::of_text(text);
        if picture.width * picture.height > MAX_DRAWN_CELLS {
            return None;
        }
        let points = self.points_of_cells();
        if self.editor.challenge().is_on_grid() {
            for (y, row) in text.split_terminator('\n').enumerate() {
                picture.padding.extend((row.chars().count()..picture.width).map(|x| (x, y)));
            }
        }
        if !self.options().show_white_space {
            (picture.spaces, picture.tabs, picture.padding) = Default::default();
        }
        picture.unused = self.unused_cells().iter().filter_map(|&cell| points.get(cell).copied()).collect();
        picture.spot = self.spot.and_then(|(x, y)| points.get(y * grid.width() + x).copied());

        if let (Some(Ok(frame)), Some(Ok(trial))) = (self.traced(), self.trial()) {
            let code = Code::new(&trial.programs, trial.program_index(self.chosen_run()), &trial.case.setup);
            picture.add_frame(frame, &|place| points.get(code.get(place)?.1?).copied());
        }
        if let Some(walk) = self.pointed_reading {
            picture.path = (0..grid.area()).map(|step| walk.cell_at(step, grid.width(), grid.height())).collect();
        }
        Some(picture)
    }

    /// Where each of the source's cells stands in the editor. A text is one row of cells, line breaks included.
    fn points_of_cells(&self) -> Vec<Point> {
        let grid = self.editor.grid();
        if self.editor.challenge().is_on_grid() {
            return (0..grid.area()).map(|cell| (cell % grid.width(), cell / grid.width())).collect();
        }
        let mut points = Vec::new();
        let (mut x, mut y) = (0, 0);
        for &cell in grid.cells() {
            points.push((x, y));
            (x, y) = if cell == '\n' { (0, y + 1) } else { (x + 1, y) };
        }
        points
    }
}
