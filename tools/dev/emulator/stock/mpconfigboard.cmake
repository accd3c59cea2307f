set(EXTRA_STACK 0)
# Left unused, so that the heap is no larger than a downloaded MicroPython's.
set(MICROPY_C_HEAP_SIZE 20480)
