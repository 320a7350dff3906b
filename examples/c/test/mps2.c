// What QEMU's Cortex-M4 board needs before newlib's start-up code: a vector table, and the FPU on.

#include <stdint.h>
#include <stdlib.h>

#define STACK_TOP 0x20400000U
#define COPROCESSOR_ACCESS (*(volatile uint32_t *)0xe000ed88U)

void newlib_start(void) __asm__("_start");

static void reset(void) {
  COPROCESSOR_ACCESS |= 0xfU << 20;
  newlib_start();
}

struct vectors {
  uint32_t stack;
  void (*reset)(void), (*non_maskable)(void), (*hard_fault)(void);
};

__attribute__((section(".vectors")))
const struct vectors vectors = {STACK_TOP, reset, abort, abort};
