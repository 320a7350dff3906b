//! Picks the problems of an image, which is built with `--cfg 'calls="<problem>"'` or `"all"`.

/// Runs `$action` for each chosen problem, with `$problem` naming its module within `$parent`.
macro_rules! for_chosen {
    ($problem:ident in $parent:ident => $action:expr) => {
        for_chosen!($problem in $parent => $action;
            "hide-and-seek" hide_and_seek, "five-tribes" five_tribes, "distancing" distancing,
            "gold-silver" gold_silver, "puzzle-fill" puzzle_fill, "platforms" platforms,
            "compression" compression, "candidate-keys" candidate_keys, "n-queens" n_queens,
            "coloring-book" coloring_book, "group-photo" group_photo, "light-cycles" light_cycles)
    };
    ($problem:ident in $parent:ident => $action:expr; $($name:literal $module:ident),+) => {$(
        if cfg!(any(calls = $name, calls = "all")) {
            use $parent::$module as $problem;
            $action;
        }
    )+};
}
