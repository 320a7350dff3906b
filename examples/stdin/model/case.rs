//! One case of any problem, and a problem's own typed view of it.

use std::sync::Arc;

use super::{Kind, Table, TextRows, Texts};

/// A value for each parameter of a schema, in its order. Cases share the values that they have in
/// common, so a clone is cheap, and so is a variable that a program passes many times.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case(pub Vec<Arc<Value>>);

/// One whole argument, packed in its own type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(u32),
    Numbers(Vec<u32>),
    NumberTable(Table<u32>),
    Text(String),
    Texts(Texts),
    TextRows(TextRows),
}

impl Case {
    /// The numbers, strings and bytes of text that it holds.
    pub fn weight(&self) -> usize {
        self.0.iter().map(|value| value.weight()).sum()
    }
}

impl Value {
    fn weight(&self) -> usize {
        match self {
            Self::Number(_) => 1,
            Self::Numbers(numbers) => numbers.len(),
            Self::NumberTable(table) => table.cells().len().max(table.rows()),
            Self::Text(text) => text.len(),
            Self::Texts(texts) => texts.weight(),
            Self::TextRows(rows) => rows.weight(),
        }
    }
}

/// A Rust type that one variant of [`Value`] holds.
pub trait Argument {
    const KIND: Kind;
    type Borrowed<'a>: Copy;

    /// Looks inside `value`, which the same schema made.
    fn borrow(value: &Value) -> Self::Borrowed<'_>;
    fn into_value(self) -> Value;
}

macro_rules! argument_types {
    ($($variant:ident($type:ty) as $borrowed:ty = $pattern:pat => $inner:ident,)+) => {$(
        impl Argument for $type {
            const KIND: Kind = Kind::$variant;
            type Borrowed<'a> = $borrowed;

            fn borrow(value: &Value) -> Self::Borrowed<'_> {
                let Value::$variant(inner) = value else { unreachable!("a case fits its schema") };
                let $pattern = inner;
                $inner
            }

            fn into_value(self) -> Value {
                Value::$variant(self)
            }
        }
    )+};
}

argument_types! {
    Number(u32) as u32 = &number => number,
    Numbers(Vec<u32>) as &'a [u32] = numbers => numbers,
    NumberTable(Table<u32>) as &'a Table<u32> = table => table,
    Text(String) as &'a str = text => text,
    Texts(Texts) as &'a Texts = texts => texts,
    TextRows(TextRows) as &'a TextRows = rows => rows,
}

/// Declares a problem's arguments once, for both the compiler and the schema.
///
/// The struct borrows from a [`Case`] through `of`, `case` builds one, and `PARAMETERS` describes
/// them. A field is `name: Type = [its axes]`, or `name as "the statement's spelling": Type`.
macro_rules! arguments {
    (struct $name:ident {
        $($field:ident $(as $spelling:literal)?: $type:ty $(= [$($axis:expr),+])?),+ $(,)?
    }) => {
        #[derive(Clone, Copy)]
        struct $name<'a> {
            $($field: <$type as $crate::model::Argument>::Borrowed<'a>),+
        }

        impl<'a> $name<'a> {
            const PARAMETERS: &'static [$crate::model::Parameter] = &[$($crate::model::Parameter {
                name: [$($spelling,)? stringify!($field)][0],
                kind: <$type as $crate::model::Argument>::KIND,
                axes: &[$($($axis),+)?],
            }),+];

            fn of(case: &'a $crate::model::Case) -> Self {
                let [$($field),+] = &case.0[..] else { unreachable!("a case fits its schema") };
                Self { $($field: <$type as $crate::model::Argument>::borrow($field)),+ }
            }

            fn case($($field: $type),+) -> $crate::model::Case {
                $crate::model::Case(vec![$($crate::model::Argument::into_value($field).into()),+])
            }
        }
    };
}
pub(crate) use arguments;
