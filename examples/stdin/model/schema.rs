//! What a problem takes and gives. Reading, writing and shrinking follow from this alone.

#[derive(Debug)]
pub struct Schema {
    pub form: Form,
    pub parameters: &'static [Parameter],
    pub answer: AnswerKind,
}

/// How the judge hands a case to a solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// As the arguments of a function, `solution`.
    Call,
    /// As text on standard input: the numbers on one line, and then each table, a row a line.
    JudgeText,
}

#[derive(Debug)]
pub struct Parameter {
    /// The statement's name for it. A table of the judge's text is named for one of its lines.
    pub name: &'static str,
    pub kind: Kind,
    /// The directions in which it extends, outermost first. A string's characters are the last.
    pub axes: &'static [Axis],
}

/// The type of an argument. [`Value`](super::Value) has a variant for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    Numbers,
    NumberTable,
    Text,
    Texts,
    TextRows,
}

/// One direction in which an argument extends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    /// In a case that the judge allows, all axes of one name are equally long, and a number
    /// parameter of that name is their length.
    Named(&'static str),
    Fixed(usize),
    /// Each element has a length of its own.
    Free,
}

/// The type that the judge's template returns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerKind {
    Int,
    Long,
    List,
}
