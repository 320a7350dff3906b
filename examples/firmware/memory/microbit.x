/* The BBC micro:bit's nRF51822. `./check` sets `ram_size` for the image that measures the judges' largest inputs. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = DEFINED(ram_size) ? ram_size : 16K
}
