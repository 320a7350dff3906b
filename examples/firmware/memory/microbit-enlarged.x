/* A micro:bit that only QEMU can be, for `./check` to measure the largest inputs on a Cortex-M0. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 4M
}
