//! For the images that are linked and never run.

/// Links the closure's code, compiled for any arguments at all: its address escapes, so the
/// optimiser can assume nothing about its callers.
macro_rules! keep {
    (|| $body:expr) => {
        keep!(|_nothing: ()| $body)
    };
    (|$($argument:ident: $type:ty),+| $body:expr) => {{
        let function: fn($($type),+) = |$($argument),+| {
            core::hint::black_box(&$body);
        };
        core::hint::black_box(function);
    }};
}

/// Whether the image was built with `--cfg 'calls="<name>"'` or with `--cfg 'calls="all"'`.
macro_rules! calls {
    ($name:literal) => {
        cfg!(any(calls = $name, calls = "all"))
    };
}

/// A callback whose argument the optimiser must compute.
pub fn observe<T>(value: T) {
    core::hint::black_box(value);
}
