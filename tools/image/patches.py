"""Our few changes to MicroPython, made to a copy of it before each build."""

import re
import shutil
from pathlib import Path

from tools.common.errors import ToolError
from tools.devices.chips import RP2040, RP2350, Chip
from tools.image import for_room, for_speed

_SETTING = re.compile(r"^#define (MICROPY_\w+)\b.*\n", re.MULTILINE)
_IN_RAM = '__attribute__((section(".time_critical.interpreter"), optimize("O2")))'
_PYSTACK = """#if MICROPY_ENABLE_PYSTACK
static mp_obj_t python_stack[MICROPY_PYSTACK_WORDS];
mp_pystack_init(python_stack, python_stack + MICROPY_PYSTACK_WORDS);
#endif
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
                f"MicroPython's {name} has changed: bring its edit in tools/image/ up to date"
            )
        (port / name).write_text(text)
    settings = _SETTING.findall("".join(header.read_text() for header in headers))
    _let_the_board_decide(port / "mpconfigport.h", set(settings))


def _tuning(in_ram: Path) -> list[tuple[str, str, str]]:
    """Only a board with that list is tuned, so that the stock build stays as it is."""
    if not in_ram.exists():
        return []
    edits = [*for_speed.EDITS, *for_room.EDITS]
    for file, functions in re.findall(r"^(\w+):(.*)", in_ram.read_text(), re.MULTILINE):
        for function in functions.split():
            definition = rf"^\w.*\b{function}\)?\("
            edits.append((f"../../py/{file}.c", definition, _IN_RAM + r" \g<0>"))
    return edits


def _let_the_board_decide(header: Path, settings: set[str]) -> None:
    """The port fixes many features without asking whether a board has chosen otherwise."""
    text = _SETTING.sub(lambda line: "" if line[1] in settings else line[0], header.read_text())
    header.write_text(text)
