"""Our few changes to MicroPython, made to a copy of it before each build."""

import re
import shutil
from pathlib import Path

from tools.common.errors import ToolError
from tools.devices.chips import RP2040, RP2350, Chip

_SETTING = re.compile(r"^#define (MICROPY_\w+)\b.*\n", re.MULTILINE)
_IN_RAM = '__attribute__((section(".time_critical.interpreter"), optimize("O2")))'
_PYSTACK = """#if MICROPY_ENABLE_PYSTACK
static mp_obj_t python_stack[MICROPY_PYSTACK_WORDS];
mp_pystack_init(python_stack, python_stack + MICROPY_PYSTACK_WORDS);
#endif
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
# Each is a file as seen from the port, a pattern that must be in it, and what takes its place.
_EDITS = (
    # Debian's source has no mbedtls.
    ("CMakeLists.txt", r"^.*(MICROPY_SSL_MBEDTLS|mbedtls_port\.c|micropy_lib_mbedtls).*\n", ""),
    # Let a board lengthen the RP2040's stack downwards, as it can the RP2350's.
    ("memmap_mp_rp2040.ld", r"(__GcHeapEnd = .*);", r"\1 - __micropy_extra_stack__;"),
    ("memmap_mp_rp2040.ld", r"__StackBottom = .*;", "__StackBottom = __GcHeapEnd;"),
    ("CMakeLists.txt", r"if\(PICO_RP2350\)(\n.*\n.*extra_stack__=)4096", r"if(ON)\1${EXTRA_STACK}"),
    # Let a board give Python's calls a stack of their own.
    ("main.c", r"^ *mp_init\(\);\n", _PYSTACK + "\\g<0>"),
    # These two are called whether or not I2S is built.
    ("main.c", r"^ *machine_i2s_\w+\(\);\n", "#if MICROPY_PY_MACHINE_I2S\n\\g<0>#endif\n"),
)
# An RP2040 does without these parts, for which MicroPython has no setting.
_ONLY_RP2040 = (
    ("main.c", r"^ *(rp2_(pio|dma)_\w+|machine_uart_deinit_all)\(\);\n", ""),
    ("modrp2.c", r"^.*&rp2_(pio|state_machine|dma)_type.*\n", ""),
    ("modules/rp2.py", r"^from micropython import const(?s:.*)", ""),  # This is PIO's assembler.
    ("CMakeLists.txt", r"^.*[ /](machine_i2c|rp2_pio|rp2_dma)\.c\n", ""),
    ("modmachine.c", r"^.*&machine_timer_type.*\n", ""),
    ("../../extmod/modframebuf.c", r"^.*&framebuf_(text|poly|scroll|line)_obj\).*\n", ""),
    ("CMakeLists.txt", r"^.*/mpz\.c\n", ""),  # Large integers are then compiled for size.
    ("../../extmod/moddeflate.c", r"^MP_REGISTER_MODULE.*\n", ""),
    ("../../py/repl.c", r"^size_t mp_repl_autocomplete\(.*\n", "\\g<0>return 0;\n"),
    # Only `Pin(alt=)` needs each pin's list of functions. SPI and PWM choose theirs without it.
    ("boards/rp2_prefix.c", r"= \(_af_num\)", "= 0"),
    ("boards/rp2_prefix.c", r"= \(_af_list\)", "= NULL"),
)
# MicroPython would clock the flash at up to 133 MHz, which crashes some boards. Waking from light
# sleep restores the usual clock but not the divisor, so that must always suit the usual clock too.
_ONLY_RP2350 = (
    ("rp2_flash.c", r"max_flash_freq = 133000000;", "max_flash_freq = 75000000;"),
    ("rp2_flash.c", r"int divisor = \(clock_hz", "int divisor = (MAX(clock_hz, SYS_CLK_HZ)"),
)
_FOR_SPEED = (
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
    # A text that has been put together is seldom one of the names, which were searched for it.
    ("../../py/objstr.c", r"qstr_find_strn\(vstr->buf, vstr->len\)", "MP_QSTRnull"),
    ("../../py/objstr.c", r"^static mp_obj_t str_modulo_format.*;\n", "\\g<0>" + _KNOWN_NAME),
    ("../../py/objstr.c", r"= qstr_find_strn\(data, len\)", "= known_name(data, len)"),
    # JSON was read through a stream, and texts were searched with memcmp, at a call for each byte.
    ("../../extmod/modjson.c", r"^static byte json_stream_next.*\n", "\\g<0>" + _NEXT_OF_A_TEXT),
    ("../../py/objstr.c", r"memcmp\(&haystack\[str_index\].* == 0", _FIRST_BYTE_FIRST),
    # A file's time took a second search for it, even in a storage that keeps no times.
    ("../../extmod/vfs_lfsx.c", r"sz = (lfs2_getattr\(.*);", r"sz = self->enable_mtime ? \1 : 0;"),
    # Each allocation of several blocks passed again over all the gaps that were too small for it.
    ("../../py/gc.c", r"^#define BLOCKS_PER_ATB .*\n", "\\g<0>" + _SEARCH_STARTS),
    ("../../py/gc.c", r"(?<=for \(i = )area->gc_last_free_atb_index", _SEARCH_START),
    ("../../py/gc.c", r"^ *start_block = i - n_free \+ 1;\n", "\\g<0>" + _NOTE_THE_FIND),
    ("../../py/gc.c", r"^ *area->gc_last_free_atb_index = 0;\n", "\\g<0>" + _FORGET_THE_FINDS),
    # board/crc32.c takes the place of these two.
    ("../../lib/littlefs/lfs2_util.c", r"\blfs2_crc\(", "lfs2_crc_slowly("),
    ("../../extmod/moddeflate.c", r'^#include "lib/uzlib/crc32.c"\n', ""),
    # board/find_module.c takes the place of this function.
    ("../../py/frozenmod.c", r"mp_find_frozen_module\(", "mp_find_frozen_module_slowly("),
    # Most imports are of a module that is there already, yet each part of its name was looked up.
    ("../../py/builtinimport.c", r"^ *size_t module_name_len;\n", _ALREADY_IMPORTED + "\\g<0>"),
    # Opening a file checks its folder's whole block, and this fetched it eight bytes at a time.
    ("../../lib/littlefs/lfs2.c", r"uint8_t dat\[8\];", "uint8_t dat[64];"),
)
_FOR_ROOM = (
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


def copy(sources: Path, to: Path, board: Path, chip: Chip) -> None:
    """Makes `to` a source tree: what we change is a copy, and all else is linked."""
    port = to / "ports/rp2"
    for folder in ("ports/rp2", "py", "extmod", "lib/littlefs", "tools"):
        shutil.copytree(sources / folder, to / folder)
    for folder in ("", "lib"):
        for entry in (sources / folder).iterdir():
            if not (to / folder / entry.name).exists():
                (to / folder / entry.name).symlink_to(entry)
    edits, headers = [*_EDITS, *_tuning(board / "in_ram.txt")], [board / "mpconfigboard.h"]
    if chip is RP2040 and (board / "only_rp2040.h").exists():
        edits += _ONLY_RP2040
        headers.append(board / "only_rp2040.h")
    edits += _ONLY_RP2350 if chip is RP2350 else ()
    for name, pattern, replacement in edits:
        text, count = re.subn(pattern, replacement, (port / name).read_text(), flags=re.MULTILINE)
        if not count:
            raise ToolError(
                f"MicroPython's {name} has changed: bring tools/image/patches.py up to date"
            )
        (port / name).write_text(text)
    settings = _SETTING.findall("".join(header.read_text() for header in headers))
    _let_the_board_decide(port / "mpconfigport.h", set(settings))


def _tuning(in_ram: Path) -> list[tuple[str, str, str]]:
    """Only a board with that list is tuned, so that the stock build stays as it is."""
    if not in_ram.exists():
        return []
    edits = [*_FOR_SPEED, *_FOR_ROOM]
    for file, functions in re.findall(r"^(\w+):(.*)", in_ram.read_text(), re.MULTILINE):
        for function in functions.split():
            definition = rf"^\w.*\b{function}\)?\("
            edits.append((f"../../py/{file}.c", definition, _IN_RAM + r" \g<0>"))
    return edits


def _let_the_board_decide(header: Path, settings: set[str]) -> None:
    """The port fixes many features without asking whether a board has chosen otherwise."""
    text = _SETTING.sub(lambda line: "" if line[1] in settings else line[0], header.read_text())
    header.write_text(text)
