// Tells whether a text that has been read is one of MicroPython's names, which then stands for it.
// That only saves memory and time, so a text that is seldom one is not looked for among the 6,000.

#include <string.h>

#include "py/mpstate.h"

#define RECENT (128)

static qstr_short_t recent[RECENT]; // by hash. Every saved game has much the same keys.

qstr known_name(const char *text, size_t length) {
    if (length > 1 && (text[0] < 'a' || text[length - 1] < 'a')) {
        return MP_QSTRnull; // It is the like of a person's name, a date or a numbered file.
    }
    qstr_short_t *name = &recent[qstr_compute_hash((const byte *)text, length) % RECENT];
    bool exists = *name && *name < QSTR_TOTAL(); // A soft reset forgets some names.
    if (!(exists && qstr_len(*name) == length && !memcmp(qstr_str(*name), text, length))) {
        *name = qstr_find_strn(text, length);
    }
    return *name;
}
