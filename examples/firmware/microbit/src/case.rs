//! Reads the judge's text into a game as its bytes arrive. Only the current line's numbers are kept.

use core::fmt;

use heapless::Vec;
use snailgrid::hide_and_seek::Pose;
use snailgrid::{Direction, Error, Position};

use crate::game::Game;

pub struct Reader {
    /// Counted from 1, for messages.
    line: u32,
    last_byte: u8,
    number: Option<u32>,
    numbers: Vec<u32, 4>,
    next: Next,
}

#[derive(Clone, Copy)]
enum Next {
    /// The line `n m h k`.
    Head,
    /// So many more runners, and then so many trees.
    Body {
        runners: u32,
        trees: u32,
        turns: u32,
    },
    Nothing,
}

/// What is wrong, and on which line.
pub struct Mistake(u32, Cause);

enum Cause {
    Text(&'static str),
    Game(Error),
}

const OFF_THE_BOARD: Cause = Cause::Text("the cell is off the board");

impl Reader {
    pub const fn new() -> Self {
        Self { line: 1, last_byte: 0, number: None, numbers: Vec::new(), next: Next::Head }
    }

    /// Takes one byte. With the case's last, it gives the number of turns to play.
    pub fn take(&mut self, byte: u8, game: &mut Game) -> Result<Option<u32>, Mistake> {
        let taken = self.take_byte(byte, game).map_err(|cause| Mistake(self.line, cause));
        // A terminal ends a line with CR, and a file with LF or with both.
        self.line += u32::from(byte == b'\r' || byte == b'\n' && self.last_byte != b'\r');
        self.last_byte = byte;
        taken
    }

    fn take_byte(&mut self, byte: u8, game: &mut Game) -> Result<Option<u32>, Cause> {
        if let Some(digit) = char::from(byte).to_digit(10) {
            let number =
                self.number.unwrap_or(0).checked_mul(10).and_then(|n| n.checked_add(digit));
            self.number = Some(number.ok_or(Cause::Text("a number is too large"))?);
            return Ok(None);
        }
        if !byte.is_ascii_whitespace() {
            return Err(Cause::Text("only digits and spaces are allowed"));
        }
        if let Some(number) = self.number.take() {
            self.numbers.push(number).map_err(|_| Cause::Text("there are too many numbers"))?;
        }
        if !matches!(byte, b'\r' | b'\n') || self.numbers.is_empty() {
            return Ok(None);
        }
        self.next = self.take_line(game)?;
        self.numbers.clear();
        let Next::Body { runners: 0, trees: 0, turns } = self.next else { return Ok(None) };
        self.next = Next::Nothing;
        Ok(Some(turns))
    }

    fn take_line(&self, game: &mut Game) -> Result<Next, Cause> {
        Ok(match (self.next, &self.numbers[..]) {
            (Next::Head, &[side, runners, trees, turns]) => {
                game.reset(side as usize)?;
                Next::Body { runners, trees, turns }
            }
            (Next::Body { runners: runners @ 1.., trees, turns }, &[row, column, d @ (1 | 2)]) => {
                let facing = if d == 1 { Direction::Right } else { Direction::Down };
                game.add_runner(Pose::new(from_zero(row)?, from_zero(column)?, facing))?;
                Next::Body { runners: runners - 1, trees, turns }
            }
            (Next::Body { runners: 0, trees, turns }, &[row, column]) => {
                game.add_tree(Position::new(from_zero(row)?.into(), from_zero(column)?.into()))?;
                Next::Body { runners: 0, trees: trees - 1, turns }
            }
            (Next::Head, _) => Err(Cause::Text("expected n m h k"))?,
            (Next::Body { runners: 0, .. }, _) => {
                Err(Cause::Text("expected a tree's row and column"))?
            }
            (Next::Body { .. }, _) => {
                Err(Cause::Text("expected a runner's row, column and 1 or 2"))?
            }
            (Next::Nothing, _) => Err(Cause::Text("the case has already ended"))?,
        })
    }
}

/// The judge counts rows and columns from 1, and the library from 0.
fn from_zero(coordinate: u32) -> Result<u8, Cause> {
    u8::try_from(coordinate.wrapping_sub(1)).map_err(|_| OFF_THE_BOARD)
}

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        match error {
            // The library's words would give the cell counted from 0, which is not what was sent.
            Error::RunnerOutside { .. } | Error::TreeOutside { .. } => OFF_THE_BOARD,
            _ => Self::Game(error),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(line, Cause::Text(cause)) => write!(f, "line {line}: {cause}"),
            Self(line, Cause::Game(error)) => write!(f, "line {line}: {error}"),
        }
    }
}
