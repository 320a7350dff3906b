//! Twelve grid and search problems from Korean coding tests.

#![no_std]
#![forbid(unsafe_code)]
