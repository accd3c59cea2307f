// Finds a frozen module by a binary search, in place of MicroPython's walk through a list of names.
// That list would also hold each file's name a second time. for_room.py sorts the modules.

#include <string.h>

#include "py/bc.h"
#include "py/emitglue.h"
#include "py/frozenmod.h"

extern const mp_frozen_module_t *const mp_frozen_mpy_content[];
extern const size_t mp_frozen_mpy_count;

static const char *file_name(size_t module) {
    return qstr_str(mp_frozen_mpy_content[module]->constants.qstr_table[0]);
}

mp_import_stat_t mp_find_frozen_module(const char *path, int *frozen_type, void **data) {
    size_t length = strlen(path), at = 0, end = mp_frozen_mpy_count;
    while (at < end) {
        size_t middle = (at + end) / 2;
        if (strcmp(file_name(middle), path) < 0) {
            at = middle + 1;
        } else {
            end = middle;
        }
    }
    if (frozen_type) {
        *frozen_type = MP_FROZEN_NONE;
    }
    for (; at < mp_frozen_mpy_count && !strncmp(file_name(at), path, length); at++) {
        char next = file_name(at)[length];
        if (next == '/') {
            return MP_IMPORT_STAT_DIR;
        }
        if (!next) {
            if (frozen_type) {
                *frozen_type = MP_FROZEN_MPY;
                *data = (void *)mp_frozen_mpy_content[at];
            }
            return MP_IMPORT_STAT_FILE;
        }
    }
    return MP_IMPORT_STAT_NO_EXIST;
}
