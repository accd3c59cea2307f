"""The edits that make MicroPython quicker at what Tallygrove does, in the form of patches.py's.

host_tests/image/test_tuned.py holds what they change to CPython's answers.
"""

_BY_NAME = """if (compare_only_ptrs && lookup_kind == MP_MAP_LOOKUP
    && (map->is_ordered || map->alloc < 64)) {
    for (mp_map_elem_t *slot = map->table; slot < map->table + map->alloc; slot++) {
        if (slot->key == index) {
            MAP_CACHE_SET(index, slot - map->table);
            return slot;
        }
    }
    return NULL;
}
"""
_SEARCH_STARTS = """// By number of blocks, where the last such run was found.
static uint16_t search_starts[8];
"""
_SEARCH_START = "MAX(\\g<0>, search_starts[MIN(n_blocks, 8) - 1])"
_NOTE_THE_FIND = """if (n_blocks > 1 && n_blocks <= 8) {
    search_starts[n_blocks - 1] = start_block / BLOCKS_PER_ATB;
}
"""
_FORGET_THE_FINDS = "memset(search_starts, 0, sizeof(search_starts));\n"
_KNOWN_NAME = "qstr known_name(const char *text, size_t length); // See board/known_name.c.\n"
_NEXT_OF_A_TEXT = """mp_obj_stringio_t *text = MP_OBJ_TO_PTR(s->stream_obj);
if (text->base.type == &mp_type_stringio && text->vstr && text->pos < text->vstr->len) {
    return s->cur = text->vstr->buf[text->pos++];
}
"""
_FIRST_BYTE_FIRST = "!nlen || (haystack[str_index] == needle[0] && \\g<0>)"
_ALREADY_IMPORTED = """if (level == 0 && fromtuple != mp_const_none) {
    mp_map_t *loaded = &MP_STATE_VM(mp_loaded_modules_dict).map;
    mp_map_elem_t *found = mp_map_lookup(loaded, module_name_obj, MP_MAP_LOOKUP);
    if (found) {
        return found->value;
    }
}
"""
EDITS = (
    # A method's name is missing from every table before its class's, and tables are kept full. So
    # comparing each name is quicker than hashing and dividing, on a processor that cannot divide.
    ("../../py/map.c", r"^ *// if the map is an ordered array .*\n", _BY_NAME + "\\g<0>"),
    ("../../py/map.c", r"(MAP_CACHE_ENTRY\(index\)) % (\(map\)->alloc)", r"MIN(\1, \2 - 1)"),
    # Since those are searched in turn anyway, the names of modules, classes and instances are kept
    # in plain lists. A hashed table would place every name anew each time that it grew.
    ("../../py/objmodule.c", r"^.*(o->module.globals) = .*\n", r"\g<0>\1->map.is_ordered = 1;"),
    (
        "../../py/modbuiltins.c",
        r"^ *mp_obj_t class_locals = .*\n",
        r"\g<0>mp_obj_dict_get_map(class_locals)->is_ordered = 1;",
    ),
    (
        "../../py/objtype.c",
        r"^ *mp_map_init\(&o->members, 0\);",
        r"\g<0>o->members.is_ordered = 1;",
    ),
    ("../../py/map.c", r"map->alloc \+= 4;", "map->alloc += 2;"),
    # A text that has been put together is seldom one of the names, so they are not searched for it.
    ("../../py/objstr.c", r"qstr_find_strn\(vstr->buf, vstr->len\)", "MP_QSTRnull"),
    ("../../py/objstr.c", r"^static mp_obj_t str_modulo_format.*;\n", "\\g<0>" + _KNOWN_NAME),
    ("../../py/objstr.c", r"= qstr_find_strn\(data, len\)", "= known_name(data, len)"),
    # JSON would be read through a stream, and texts searched with memcmp, at a call for each byte.
    ("../../extmod/modjson.c", r"^static byte json_stream_next.*\n", "\\g<0>" + _NEXT_OF_A_TEXT),
    ("../../py/objstr.c", r"memcmp\(&haystack\[str_index\].* == 0", _FIRST_BYTE_FIRST),
    # A file's time would take a second search for it, even in a storage that keeps no times.
    ("../../extmod/vfs_lfsx.c", r"sz = (lfs2_getattr\(.*);", r"sz = self->enable_mtime ? \1 : 0;"),
    # Each allocation of several blocks would pass again over the gaps that are too small for it.
    ("../../py/gc.c", r"^#define BLOCKS_PER_ATB .*\n", "\\g<0>" + _SEARCH_STARTS),
    ("../../py/gc.c", r"(?<=for \(i = )area->gc_last_free_atb_index", _SEARCH_START),
    ("../../py/gc.c", r"^ *start_block = i - n_free \+ 1;\n", "\\g<0>" + _NOTE_THE_FIND),
    ("../../py/gc.c", r"^ *area->gc_last_free_atb_index = 0;\n", "\\g<0>" + _FORGET_THE_FINDS),
    # board/crc32.c takes the place of these two.
    ("../../lib/littlefs/lfs2_util.c", r"\blfs2_crc\(", "lfs2_crc_slowly("),
    ("../../extmod/moddeflate.c", r'^#include "lib/uzlib/crc32.c"\n', ""),
    # board/find_module.c takes the place of this function.
    ("../../py/frozenmod.c", r"mp_find_frozen_module\(", "mp_find_frozen_module_slowly("),
    # Most imports are of a module that is there already, so its whole name is tried first.
    ("../../py/builtinimport.c", r"^ *size_t module_name_len;\n", _ALREADY_IMPORTED + "\\g<0>"),
    # Opening a file checks its folder's whole block, which this would fetch eight bytes at a time.
    ("../../lib/littlefs/lfs2.c", r"uint8_t dat\[8\];", "uint8_t dat[64];"),
)
