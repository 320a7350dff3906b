//! The `stdin` tool, run as its users run it.

mod against;
mod explain;
mod generate;
mod korean;
mod languages;
mod limits;
mod manners;
mod pasting;
mod programs;
mod random_programs;
mod refusals;
mod run;
