use snailgrid::{Error, Position};

#[test]
fn every_message_gives_the_values_and_the_place() {
    let position = Position::new(7, 9);
    for (error, message) in [
        (
            Error::GridSize { size: [0, 4], capacity: [5, 6] },
            "the grid is 0 by 4; it must be 1 by 1 to 5 by 6",
        ),
        (Error::TooFewCells { size: [2, 4], cells: 7 }, "7 cells are too few for a grid of 2 by 4"),
        (
            Error::PictureWidth { columns: 700, capacity: 640 },
            "the picture is 700 wide; it must be 1 to 640",
        ),
        (Error::NotSquare { rows: 3, columns: 4 }, "a grid of 3 by 4 is not square"),
        (Error::SideTooShort { side: 2 }, "the side is 2; it must be at least 3"),
        (Error::EvenSide { side: 4 }, "the side is 4; it must be odd"),
        (
            Error::RunnerOutside { index: 2, position },
            "runner 2 starts outside the board, at row 7, column 9",
        ),
        (Error::TooManyRunners { capacity: 8 }, "there are over 8 runners"),
        (Error::TreeOutside { position }, "a tree stands outside the board, at row 7, column 9"),
        (Error::GameUnderWay, "nothing can be added to a game after its first turn"),
        (Error::UnknownLetter { letter: b'X' }, "the byte 88 is none of the problem's letters"),
        (Error::TooManyRows { capacity: 9 }, "the picture has over 9 rows"),
        (Error::ZeroLoad { city: 3 }, "the truck of city 3 carries 0"),
        (Error::ZeroTravelTime { city: 3 }, "the travel time of city 3 is 0"),
        (Error::TooLittleGold { wanted: 5, held: 4 }, "5 gold is wanted, but the cities hold 4"),
        (
            Error::TooLittleSilver { wanted: 5, held: 4 },
            "5 silver is wanted, but the cities hold 4",
        ),
        (Error::TooMuchWanted, "the gold and silver wanted come to 2^32 or more"),
        (Error::DeliveryTooLate, "the delivery would end at time 2^63 or later"),
        (Error::SidesDiffer { board: 3, table: 4 }, "the board's side is 3, but the table's is 4"),
        (Error::HoleTooLarge { position }, "the hole at row 7, column 9 does not fit in 8 by 8"),
        (Error::PieceTooLarge { position }, "the piece at row 7, column 9 does not fit in 8 by 8"),
        (Error::TooManyShapes { capacity: 2 }, "the holes have over 2 different shapes"),
        (Error::NoPlatform { player: 1, position }, "player 1 has no platform at row 7, column 9"),
        (Error::QueensSide { side: 21 }, "the side is 21; it must be 1 to 20"),
        (Error::ScratchTooSmall { needed: 99 }, "this board needs a scratch of at least 99 words"),
        (
            Error::RowLength { row: 1, length: 2, expected: 3 },
            "row 1 has 2 cells, but the picture is 3 wide",
        ),
        (Error::TooManyCells { row: 6 }, "row 6 takes the picture past 2^31 - 1 cells"),
        (Error::SameFriend { condition: 1 }, "condition 1 names one friend twice"),
        (Error::TooManyMirrors { row: 6 }, "row 6 takes the grid past 2^30 - 1 cells"),
    ] {
        assert_eq!((&error as &dyn core::error::Error).to_string(), message);
    }
}
