# The stack is 8 KB without this, of which nested imports and an interrupt take nearly all.
set(EXTRA_STACK 6144)

file(GLOB MICROPY_SOURCE_BOARD ${MICROPY_BOARD_DIR}/*.c)

# The interpreter calls these from RAM at every turn: see in_ram.txt.
set(MICROPY_DEF_BOARD PICO_DIVIDER_IN_RAM=1 PICO_MEM_IN_RAM=1)

# These and the functions of in_ram.txt are compiled for speed, and all else for size.
set_source_files_properties(
    ${MICROPY_BOARD_DIR}/tuned.c ${MICROPY_BOARD_DIR}/crc32.c ${MICROPY_DIR}/extmod/modframebuf.c
    PROPERTIES COMPILE_OPTIONS -O2
)

if(PICO_PLATFORM STREQUAL "rp2040")
    # The SDK's printf only reports panics, which have no floats in them.
    list(APPEND MICROPY_DEF_BOARD PICO_PRINTF_SUPPORT_FLOAT=0 PICO_PRINTF_SUPPORT_EXPONENTIAL=0 PICO_PRINTF_SUPPORT_LONG_LONG=0)
    # patches.py removes some functions' names, and leaves it to the compiler to drop their code.
    add_compile_options(-Wno-unused-const-variable -Wno-unused-function)
    # Many frozen modules have the same small function or tuple.
    set_source_files_properties(${CMAKE_BINARY_DIR}/frozen_content.c PROPERTIES COMPILE_OPTIONS -fmerge-all-constants)
else()
    # The SDK's own locks are exclusive stores, which count as an event. Setting an alarm takes one,
    # so the wait for that alarm would end at once. Erratum E2 can release a hardware lock early,
    # which does no harm with one core.
    list(APPEND MICROPY_DEF_BOARD PICO_USE_SW_SPIN_LOCKS=0)
endif()
