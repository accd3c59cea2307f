"""The edits that leave more flash and heap to Tallygrove, in the form of patches.py's."""

_SORTED_MODULES = """
    compiled_modules = [m for m in compiled_modules if m.source_file.str != "_names.py"]
    compiled_modules.sort(key=lambda module: module.source_file.str)
    print("const size_t mp_frozen_mpy_count = %d;" % len(compiled_modules))
"""
_ALL_NAMES = """    BACKSLASH = 92
    print("static const char all_names[] =")
    for _, _, qstr, qbytes in new:
        print('    "%s" "%c0"' % (qstrutil.escape_bytes(qstr, qbytes), BACKSLASH))
    print(";")
"""
_EVERY_EIGHTH_NAME = """    for at in range(0, len(new), 8):
        print("        all_names + %d," % sum(len(name[3]) + 1 for name in new[:at]))
"""
_NAME_AT = """extern const qstr_pool_t mp_qstr_frozen_const_pool;
static inline const char *name_at(const qstr_pool_t *pool, size_t at) {
    if (pool != &mp_qstr_frozen_const_pool) {
        return pool->qstrs[at];
    }
    const char *name = pool->qstrs[at / 8];
    for (size_t before = at - at % 8; before < at; before++) {
        name += pool->lengths[before] + 1;
    }
    return name;
}
"""
EDITS = (
    # The parser serves only the REPL, so it need not run from RAM, which is then left to the heap.
    ("memmap_mp_rp2040.ld", r" \*parse\.c\.obj", ""),
    # A text takes less room among the names than as an object. A name has up to 255 bytes.
    ("../../tools/mpy-tool.py", r"len\(obj\) < PERSISTENT_STR_INTERN_THRESHOLD", "len(buf) < 256"),
    # Of _names.py, only the names in it are wanted.
    ("../../tools/mpy-tool.py", r"^ *# As in qstr.c, set so .*\n", _SORTED_MODULES + "\\g<0>"),
    # Only every eighth name has a pointer, since the others are found by their lengths.
    ("../../tools/mpy-tool.py", r"^.*\n.*escape_bytes\(qstr, qbytes\)\)\n", _EVERY_EIGHTH_NAME),
    ("../../tools/mpy-tool.py", r"^.*const qstr_len_t mp_qstr_frozen.*\n", _ALL_NAMES + "\\g<0>"),
    ("../../py/qstr.c", r"\bpool->qstrs\[(\w+)\]", r"name_at(pool, \1)"),
    ("../../py/qstr.c", r"^void qstr_init\(", _NAME_AT + "\\g<0>"),
)
