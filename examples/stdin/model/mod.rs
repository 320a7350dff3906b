//! Plain data that every other layer shares. Nothing here reads, prints or imports from above.

mod answer;
mod case;
mod message;
pub mod page;
mod place;
mod schema;
mod table;
mod texts;

pub use answer::Answer;
pub(crate) use case::arguments;
pub use case::{Argument, Case, Value};
pub(crate) use message::say;
pub use message::{Language, Message, Worded, counted, excerpt, printable};
pub use page::Page;
pub use place::{Checked, Fault, Place, Refusal};
pub use schema::{AnswerKind, Axis, Form, Kind, Parameter, Schema};
pub use table::Table;
pub use texts::{TextRows, Texts};
