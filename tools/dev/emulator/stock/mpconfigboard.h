// A Pico's own MicroPython, as near as Debian's source allows: it has no mbedtls.
#define MICROPY_HW_BOARD_NAME "Raspberry Pi Pico"
#define MICROPY_SSL_MBEDTLS (0)
#define MICROPY_PY_HASHLIB_SHA1 (0)
#define MICROPY_PY_CRYPTOLIB (0)
