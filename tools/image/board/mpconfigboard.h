// Our MicroPython: a Pico's or a Pico 2's, less what Tallygrove and mpremote do not use.

// `tallygrove deploy` knows the image by this name.
#define MICROPY_HW_BOARD_NAME "Tallygrove"

// As much as a board without wireless has. hal/rp2/flash.py finds a W's storage within it.
#if PICO_RP2040
#define MICROPY_HW_FLASH_STORAGE_BYTES (1408 * 1024)
#include "only_rp2040.h"
#else
#define MICROPY_HW_FLASH_STORAGE_BYTES (3072 * 1024)
#endif

// Debian's source has no mbedtls.
#define MICROPY_SSL_MBEDTLS (0)
#define MICROPY_PY_HASHLIB_SHA1 (0)
#define MICROPY_PY_CRYPTOLIB (0)

// Or picotool's notes would name every frozen module a second time.
#define MICROPY_FROZEN_LIST_ITEM(name, file)

// A call's locals go on a stack of their own, since finding room for them in the heap is slow.
#define MICROPY_ENABLE_PYSTACK (1)
#define MICROPY_PYSTACK_WORDS (1024)

// Where each name was last found. At the usual 128, our names keep displacing each other.
#define MICROPY_OPT_MAP_LOOKUP_CACHE_SIZE (2048)

// With the usual 64, the list of modules overflows it, and each collection marks the heap twice.
#define MICROPY_ALLOC_GC_STACK_SIZE (384)

#define MICROPY_VFS_FAT (0)
#define MICROPY_HW_ENABLE_USB_RUNTIME_DEVICE (0)
#define MICROPY_EMIT_THUMB (0)
#define MICROPY_EMIT_INLINE_THUMB (0)
#define MICROPY_PY_THREAD (0)

#define MICROPY_PY_MACHINE_BITSTREAM (0)
#define MICROPY_PY_MACHINE_DHT_READINTO (0)
#define MICROPY_PY_MACHINE_I2S (0)
#define MICROPY_PY_MACHINE_PULSE (0)
#define MICROPY_PY_ONEWIRE (0)

// deflate's setting stays, because binascii takes its crc32 from there.
#define MICROPY_PY___FILE__ (0)
#define MICROPY_PY_ASYNCIO (0)
#define MICROPY_PY_BUILTINS_COMPLEX (0)
#define MICROPY_PY_BUILTINS_HELP (0)
#define MICROPY_PY_CMATH (0)
#define MICROPY_PY_HEAPQ (0)
#define MICROPY_PY_MATH (0)
#define MICROPY_PY_MATH_SPECIAL_FUNCTIONS (0)
#define MICROPY_PY_PLATFORM (0)
#define MICROPY_PY_RE (0)
#define MICROPY_PY_UCTYPES (0)
