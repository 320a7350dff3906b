# shellcheck shell=bash
# What `check` and `measure` share: building the images of this folder, running and weighing them.
# It is sourced from the folder above.

readonly FLASH_BUDGET=4096 SECOND_SIZE_BUDGET=600 STACK_BUDGET=2048
readonly SOLVERS=(hide-and-seek five-tribes distancing gold-silver puzzle-fill platforms
  compression candidate-keys n-queens coloring-book group-photo light-cycles)
declare -rA TARGET=([m0]=thumbv6m-none-eabi [m4]=thumbv7em-none-eabihf
  [rv32]=riscv32imac-unknown-none-elf [avr]=avr-none [kernel]=x86_64-unknown-none
  [desktop]=x86_64-unknown-linux-gnu)
# The largest inputs lie on the stack, of a micro:bit to which QEMU gives this much RAM.
m0_ram=$((4 << 20))

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}
# Only these two images may use unstable flags, to be inspected. AVR is unstable as a whole.
export RUSTC_BOOTSTRAP=footprint,no_panic
# Silences a note, on every AVR link, that `avr-gcc` has no `-no-pie`.
export RUSTC_LOG=error
# AVR's `core` must be compiled with the flags in .cargo/config.toml. So where a sysroot stands in
# for rustup's `rust-src`, only the source in it is used.
if [[ ${CARGO_TARGET_AVR_NONE_RUSTFLAGS:-} =~ --sysroot[=\ ]([^ ]+) ]]; then
  __CARGO_TESTS_ONLY_SRC_ROOT=$(find "${BASH_REMATCH[1]}" -path '*/src/rust/library' -print -quit)
  export __CARGO_TESTS_ONLY_SRC_ROOT
fi
unset CARGO_TARGET_AVR_NONE_RUSTFLAGS

work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT

# Faults are kept in a file, so that those found in subshells count.
fault() { echo "FAULT: $*" | tee -a "$work/faults" >&2; }

# Ends the script, with status 1 if there was a fault.
finish() {
  [[ -e $work/faults ]] || exit 0
  echo >&2 && cat "$work/faults" >&2
  exit 1
}

# at_most BUDGET BYTES WHAT
at_most() {
  if [[ ! $2 =~ ^-?[0-9]+$ ]] || (($2 > $1)); then fault "$3 takes ${2:-?} bytes; the budget is $1"; fi
}

row() { printf '| %s ' "$@" && echo '|'; }

# target_dir BOARD. The AVR has its own, since the macros are rebuilt whenever RUSTC_BOOTSTRAP changes.
target_dir() { if [[ $1 == avr ]]; then echo "$CARGO_TARGET_DIR/unstable"; else echo "$CARGO_TARGET_DIR"; fi; }

# cargo_for BOARD COMMAND [ARGUMENT]...
cargo_for() {
  local board=$1 command=$2 unstable=$RUSTC_BOOTSTRAP options=() limit=()
  shift 2
  [[ $board == avr ]] && unstable=1 options=(-Zbuild-std=core)
  [[ $command == run ]] && limit=(timeout 60)
  RUSTC_BOOTSTRAP=$unstable "${limit[@]}" cargo "$command" --quiet --target "${TARGET[$board]}" \
    --target-dir "$(target_dir "$board")" "${options[@]}" "$@"
}

# link BOARD PROFILE BINARY CALLS [RUSTC FLAG]... prints the path of an image of this folder.
link() {
  local board=$1 profile=$2 binary=$3 calls=$4
  shift 4
  [[ $board == m0 ]] && set -- "$@" -Clink-arg=--defsym=_stack_start=$((0x20000000 + m0_ram))
  cargo_for "$board" rustc --manifest-path checks/Cargo.toml --profile "$profile" --bin "$binary" \
    -- --cfg "calls=\"$calls\"" "$@" || return
  [[ $board == avr ]] && binary+=.elf
  echo "$(target_dir "$board")/${TARGET[$board]}/$profile/$binary"
}

# emulate BOARD SECONDS IMAGE prints what an image of this folder prints.
emulate() {
  local board=$1 run=(timeout --foreground "$2") image=$3
  local qemu=(-display none -monitor none -serial none -semihosting -kernel "$image")
  # meter/arm.rs turns time into instructions, and must agree with `shift`.
  case $board in
    m0) "${run[@]}" qemu-system-arm -machine microbit -global nrf51-soc.sram-size="$m0_ram" \
      -icount shift=6,sleep=off "${qemu[@]}" ;;
    m4) "${run[@]}" qemu-system-arm -machine mps2-an386 -icount shift=6,sleep=off "${qemu[@]}" ;;
    rv32) "${run[@]}" qemu-system-riscv32 -machine virt -bios none -icount shift=0,sleep=off "${qemu[@]}" ;;
    avr) serial_port "${run[@]}" simavr --mcu atmega1284p --freq 16000000 "$image" ;;
  esac </dev/null
}

# serial_port COMMAND... prints what an AVR sends. simavr has that on standard error, in colour, and
# ends each line with a dot.
serial_port() { { "$@" >/dev/null; } 2>&1 | sed 's/\x1b\[[0-9]*m//g; s/\.$//; /^$/d'; }

# counts BOARD SOLVER prints the rows of a solver's workloads, each with its verdict.
counts() {
  local board=$1 solver=$2 image printed=$work/$1.$2.counts
  image=$(link "$board" release count "$solver") || fault "$board: the workloads of $solver do not build"
  [[ $image ]] || return
  emulate "$board" 600 "$image" >"$printed"
  [[ $(tail -n 1 "$printed") == end ]] || fault "$board, $solver: the run stops at: $(tail -n 2 "$printed")"
  awk -v board="$board" -v solver="$solver" -f checks/verdicts.awk "$printed"
}

counts_heading() {
  row solver kind input scratch stack snailgrid plain ratio target
  row --- --- --- --: --: --: --: --: ---
}

# footprint BOARD SOLVER [CFG] prints the path of an image that calls that solver alone.
footprint() {
  local kept=$work/$1.$2.${3:-} image
  if [[ ! -e $kept ]]; then
    if image=$(link "$1" release footprint "$2" -Zemit-stack-sizes ${3:+--cfg "$3"}); then
      cp "$image" "$kept"
    else
      fault "$1: the footprint of $2 does not build"
    fi
  fi
  echo "$kept"
}

# flash BOARD SOLVER [CFG] prints the bytes that the solver adds to an image without the library.
flash() {
  llvm-size "$(footprint "$1" none without_library)" "$(footprint "$@")" |
    awk 'NR == 2 { empty = $1 + $2 } NR == 3 { print $1 + $2 - empty }'
}

# snail_table BOARD SOLVER [CFG] prints the bytes of the snail table, which is the one constant that
# is not counted as code. It is taken to be all of hide-and-seek's read-only data.
snail_table() {
  local section=.rodata
  [[ $2 == hide-and-seek ]] || { echo 0 && return; }
  # The AVR's constants are copied to RAM.
  [[ $1 == avr ]] && section=.data
  llvm-size -A "$(footprint "$1" none without_library)" "$(footprint "$@")" |
    awk -v section="$section" '$1 == section { bytes = $2 - bytes } END { print bytes + 0 }'
}

# code BOARD SOLVER [CFG] prints a solver's flash without the snail table.
code() { echo $(($(flash "$@") - $(snail_table "$@"))); }

data() { llvm-size "$1" | awk 'NR == 2 { print $2 }'; }
symbols() { llvm-nm --demangle --just-symbol-name "$1"; }

# budgets SOLVER holds a solver to the Cortex-M0's budgets, and prints its flash, what a second size
# adds, and its stack bound.
budgets() {
  local solver=$1 image bytes second depth stack others
  image=$(footprint m0 "$solver")
  [[ -e $image ]] || return
  bytes=$(code m0 "$solver")
  second=$(($(code m0 "$solver" second_size) - bytes))
  depth=$(sed -n 's|^//! Recursion depth: \([0-9]*\).*|\1|p' "checks/linked/${solver//-/_}.rs")
  stack=$(awk -v depth="${depth:-0}" -f checks/stack_bound.awk \
    <(llvm-readelf --stack-sizes "$image") <(llvm-objdump -d --no-show-raw-insn "$image"))
  echo "$bytes $second $stack"
  at_most "$FLASH_BUDGET" "$bytes" "the flash of $solver"
  at_most "$SECOND_SIZE_BUDGET" "$second" "a second size of $solver"
  at_most $((STACK_BUDGET - 1)) "$stack" "the stack of $solver"
  at_most 0 "$(data "$image")" "the .data of $solver"
  others=$(printf 'snailgrid[:.]+%s\n' "${SOLVERS[@]//-/_}" | grep -v "${solver//-/_}")
  symbols "$image" | grep -E "$others" >&2 && fault "$solver links another solver"
  symbols "$image" | grep -E 'core[:.]+fmt' >&2 && fault "$solver links formatting code"
  # Zeroing, by `__aeabi_memclr`, is small and is allowed.
  symbols "$image" | grep -E 'mem(cpy|move|set)' >&2 && fault "$solver links memcpy, memmove or memset"
  return 0
}

# reaches_panic BOARD PROFILE CALLS
reaches_panic() {
  local room=()
  # The proof is never run, and it outgrows the AVR's flash.
  [[ $1 == avr ]] && room=("-Clink-arg=-Wl,--defsym=__TEXT_REGION_LENGTH__=1M")
  link "$1" "$2" no_panic "$3" "${room[@]}" >/dev/null 2>"$work/errors" && return 1
  grep -q 'undefined.*a_panic_is_reachable' "$work/errors" && return
  cat "$work/errors" >&2
  fault "$1, profile $2: the proof for $3 does not build"
  return 1
}
