//! The library's errors as numbers, each with its text.

use core::ffi::{CStr, c_char};

use solvers::Error;

/// What a call came to. The numbers never change their meanings.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum snailgrid_status {
    Ok = 0,
    NullPointer = 1,
    Misaligned = 2,
    StorageTooSmall = 3,
    StorageNotReady = 4,
    BadSize = 5,
    BadValue = 6,
    OutsideBoard = 7,
    TooManyRunners = 8,
    GameUnderWay = 9,
    TruckStandsStill = 10,
    TooLittleMetal = 11,
    TooMuchMetal = 12,
    RegionTooLarge = 13,
    TooManyShapes = 14,
    NoPlatform = 15,
    SameFriend = 16,
    NotStarted = 17,
    Unfinished = 18,
    NoSuchRunner = 19,
}

/// The texts, in the order of the numbers.
const TEXTS: [&CStr; snailgrid_status::NoSuchRunner as usize + 1] = [
    c"no error",
    c"a pointer is null",
    c"a pointer is not aligned for its type",
    c"the storage is smaller than the library needs: pass its sizeof, or renew the header",
    c"the storage has not been through its init function",
    c"a size is 0, beyond the capacity, or not one that the problem allows",
    c"a letter, a direction or a cell has a value that the problem does not use",
    c"the runner or the tree is outside the board",
    c"there are more runners than the capacity",
    c"the game has begun; reset it first",
    c"a truck carries nothing, or takes no time",
    c"the cities hold less gold or silver than is wanted",
    c"the metal wanted comes to 2^32, or its delivery to time 2^63",
    c"a hole or a piece does not fit in 8 by 8",
    c"the holes have more different shapes than the capacity",
    c"a player stands on no platform",
    c"a condition names one friend twice",
    c"no game or search has been started",
    c"the search is not finished; advance it again",
    c"no runner has that index",
];

/// A sentence that says what a status means. It is never null, and lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn snailgrid_status_text(status: i32) -> *const c_char {
    let text = usize::try_from(status).ok().and_then(|index| TEXTS.get(index));
    text.unwrap_or(&c"no such status").as_ptr()
}

/// A status that is not `Ok`, and the index of the element at fault, if there is one.
pub struct Fault(pub snailgrid_status, pub Option<usize>);

pub type Outcome<T = ()> = Result<T, Fault>;

impl From<snailgrid_status> for Fault {
    fn from(status: snailgrid_status) -> Self {
        Self(status, None)
    }
}

impl From<Error> for Fault {
    #[inline]
    fn from(error: Error) -> Self {
        use snailgrid_status as Status;
        match error {
            Error::UnknownLetter { .. } => Status::BadValue.into(),
            Error::RunnerOutside { .. } | Error::TreeOutside { .. } => Status::OutsideBoard.into(),
            Error::TooManyRunners { .. } => Status::TooManyRunners.into(),
            Error::GameUnderWay => Status::GameUnderWay.into(),
            Error::ZeroLoad { city } | Error::ZeroTravelTime { city } => {
                Self(Status::TruckStandsStill, Some(city))
            }
            Error::TooLittleGold { .. } | Error::TooLittleSilver { .. } => {
                Status::TooLittleMetal.into()
            }
            Error::TooMuchWanted | Error::DeliveryTooLate => Status::TooMuchMetal.into(),
            Error::TooManyShapes { .. } => Status::TooManyShapes.into(),
            Error::NoPlatform { player, .. } => Self(Status::NoPlatform, Some(player.into())),
            Error::SameFriend { condition } => Self(Status::SameFriend, Some(condition)),
            // All the others are about rows, columns, sides and lengths.
            _ => Status::BadSize.into(),
        }
    }
}

/// Runs the body of an exported function.
#[inline]
pub fn status(body: impl FnOnce() -> Outcome) -> snailgrid_status {
    body().map_or_else(|Fault(status, _)| status, |()| snailgrid_status::Ok)
}
