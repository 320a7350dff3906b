//! The `stdin` tool, run as its users run it.
