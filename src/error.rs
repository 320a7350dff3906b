//! The crate's one error type.

use core::fmt;

use crate::Position;

/// A value that a solver cannot work with. Rows, columns and indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The size asked for has no cells, or is beyond the capacity.
    GridSize {
        /// The rows and columns asked for.
        size: [usize; 2],
        /// The grid's `R` and `C`.
        capacity: [usize; 2],
    },
    /// The slice given to [`Grid::packed`](crate::Grid::packed) ends before the grid does.
    TooFewCells {
        /// The rows and columns asked for.
        size: [usize; 2],
        /// The slice's length.
        cells: usize,
    },
    /// A byte is none of the letters that the judge uses for this type.
    UnknownLetter {
        /// The byte.
        letter: u8,
    },
    /// The problem is set on a square, and the grid is not one.
    NotSquare {
        /// The grid's rows.
        rows: usize,
        /// The grid's columns.
        columns: usize,
    },
    /// The square is smaller than 3 × 3, the least that holds a snail or a diamond.
    SideTooShort {
        /// The square's side.
        side: usize,
    },
    /// Hide-and-seek: a square with an even side has no centre.
    EvenSide {
        /// The square's side.
        side: usize,
    },
    /// Hide-and-seek: a runner starts outside the board.
    RunnerOutside {
        /// The runner's place in the list.
        index: usize,
        /// Where it starts.
        position: Position,
    },
    /// Hide-and-seek: there are more runners than the game has room for.
    TooManyRunners {
        /// The game's `RUNNERS`.
        capacity: usize,
    },
    /// Hide-and-seek: a tree stands outside the board.
    TreeOutside {
        /// Where it stands.
        position: Position,
    },
    /// Hide-and-seek: a runner or a tree is added after the first turn.
    GameUnderWay,
    /// Gold-silver: a truck carries nothing.
    ZeroLoad {
        /// The city's place in the list.
        city: usize,
    },
    /// Gold-silver: a truck's journey takes no time.
    ZeroTravelTime {
        /// The city's place in the list.
        city: usize,
    },
    /// Gold-silver: the cities together hold less gold than is wanted.
    TooLittleGold {
        /// The gold asked for.
        wanted: u32,
        /// The gold in all the cities.
        held: u32,
    },
    /// Gold-silver: the cities together hold less silver than is wanted.
    TooLittleSilver {
        /// The silver asked for.
        wanted: u32,
        /// The silver in all the cities.
        held: u32,
    },
    /// Gold-silver: the gold and silver wanted come to 2³² or more.
    TooMuchWanted,
    /// Gold-silver: the answer is 2⁶³ or more.
    DeliveryTooLate,
    /// Puzzle-fill: the board and the table differ in size.
    SidesDiffer {
        /// The board's side.
        board: usize,
        /// The table's side.
        table: usize,
    },
    /// Puzzle-fill: a hole does not fit in 8 × 8.
    HoleTooLarge {
        /// One of its cells.
        position: Position,
    },
    /// Puzzle-fill: a piece does not fit in 8 × 8.
    PieceTooLarge {
        /// One of its cells.
        position: Position,
    },
    /// Puzzle-fill: the holes have more different shapes than the scratch has room for.
    TooManyShapes {
        /// The scratch's `SHAPES`.
        capacity: usize,
    },
    /// Platforms: a player stands outside the board or on a gap.
    NoPlatform {
        /// 0 for the player who moves first, 1 for the other.
        player: u8,
        /// Where the player stands.
        position: Position,
    },
    /// N-queens: the board's side is 0 or more than [`MAX_SIDE`](crate::n_queens::MAX_SIDE).
    QueensSide {
        /// The side asked for.
        side: u8,
    },
    /// N-queens: the scratch is too small for this board. No call returns it, as any scratch will do,
    /// so a `match` needs no arm for it.
    ScratchTooSmall {
        /// The least `WORDS` that would do.
        needed: usize,
    },
    /// Coloring-book and light-cycles: the picture has no columns, or more than the scratch.
    PictureWidth {
        /// The columns asked for.
        columns: usize,
        /// The scratch's `C`.
        capacity: usize,
    },
    /// Coloring-book and light-cycles: a row is not as long as the rows before it.
    RowLength {
        /// Which row.
        row: u32,
        /// Its length.
        length: usize,
        /// The picture's width.
        expected: usize,
    },
    /// Coloring-book: this row would take the picture past 2³¹ − 1 cells.
    TooManyCells {
        /// Which row.
        row: u32,
    },
    /// Coloring-book: a picture whose geometry is measured has too many rows.
    TooManyRows {
        /// The most that it may have.
        capacity: u32,
    },
    /// Group-photo: a condition names one friend twice.
    SameFriend {
        /// The condition's place in the list.
        condition: usize,
    },
    /// Light-cycles: this row would take the grid past 2³⁰ − 1 cells.
    TooManyMirrors {
        /// Which row.
        row: u32,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GridSize { size: [rows, columns], capacity: [most_rows, most_columns] } => {
                write!(
                    f,
                    "the grid is {rows} by {columns}; it must be 1 by 1 to {most_rows} by {most_columns}"
                )
            }
            Self::TooFewCells { size: [rows, columns], cells } => {
                write!(f, "{cells} cells are too few for a grid of {rows} by {columns}")
            }
            Self::UnknownLetter { letter } => {
                write!(f, "the byte {letter} is none of the problem's letters")
            }
            Self::NotSquare { rows, columns } => {
                write!(f, "a grid of {rows} by {columns} is not square")
            }
            Self::SideTooShort { side } => write!(f, "the side is {side}; it must be at least 3"),
            Self::EvenSide { side } => write!(f, "the side is {side}; it must be odd"),
            Self::RunnerOutside { index, position } => {
                write!(f, "runner {index} starts outside the board, at {position}")
            }
            Self::TooManyRunners { capacity } => write!(f, "there are over {capacity} runners"),
            Self::TreeOutside { position } => {
                write!(f, "a tree stands outside the board, at {position}")
            }
            Self::GameUnderWay => {
                f.write_str("nothing can be added to a game after its first turn")
            }
            Self::ZeroLoad { city } => write!(f, "the truck of city {city} carries 0"),
            Self::ZeroTravelTime { city } => write!(f, "the travel time of city {city} is 0"),
            Self::TooLittleGold { wanted, held } => {
                write!(f, "{wanted} gold is wanted, but the cities hold {held}")
            }
            Self::TooLittleSilver { wanted, held } => {
                write!(f, "{wanted} silver is wanted, but the cities hold {held}")
            }
            Self::TooMuchWanted => f.write_str("the gold and silver wanted come to 2^32 or more"),
            Self::DeliveryTooLate => f.write_str("the delivery would end at time 2^63 or later"),
            Self::SidesDiffer { board, table } => {
                write!(f, "the board's side is {board}, but the table's is {table}")
            }
            Self::HoleTooLarge { position } => {
                write!(f, "the hole at {position} does not fit in 8 by 8")
            }
            Self::PieceTooLarge { position } => {
                write!(f, "the piece at {position} does not fit in 8 by 8")
            }
            Self::TooManyShapes { capacity } => {
                write!(f, "the holes have over {capacity} different shapes")
            }
            Self::NoPlatform { player, position } => {
                write!(f, "player {player} has no platform at {position}")
            }
            Self::QueensSide { side } => {
                write!(f, "the side is {side}; it must be 1 to {}", crate::n_queens::MAX_SIDE)
            }
            Self::ScratchTooSmall { needed } => {
                write!(f, "this board needs a scratch of at least {needed} words")
            }
            Self::PictureWidth { columns, capacity } => {
                write!(f, "the picture is {columns} wide; it must be 1 to {capacity}")
            }
            Self::RowLength { row, length, expected } => {
                write!(f, "row {row} has {length} cells, but the picture is {expected} wide")
            }
            Self::TooManyCells { row } => {
                write!(f, "row {row} takes the picture past 2^31 - 1 cells")
            }
            Self::TooManyRows { capacity } => write!(f, "the picture has over {capacity} rows"),
            Self::SameFriend { condition } => {
                write!(f, "condition {condition} names one friend twice")
            }
            Self::TooManyMirrors { row } => {
                write!(f, "row {row} takes the grid past 2^30 - 1 cells")
            }
        }
    }
}

impl core::error::Error for Error {}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}
