/* The nRF51822's 16 KiB of RAM. The stack has its own part, under the statics: they cannot crowd it
   out unseen, and an overflow faults instead of writing over them. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  STACK : ORIGIN = 0x20000000, LENGTH = 1792
  RAM : ORIGIN = 0x20000000 + 1792, LENGTH = 16K - 1792
}
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
