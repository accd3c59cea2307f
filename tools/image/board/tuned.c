// The image's inner loops. ../frozen/tuned.py makes them stand in for hal/rp2/tuned.py.
#include <string.h>

#include "hardware/dma.h"
#include "hardware/spi.h"
#include "py/mphal.h"
#include "py/runtime.h"

#define SIZE (240)
#define ROW_BYTES (SIZE / 2)
#define TILE_WIDE (16)
#define TILE_HIGH (4)
#define ACROSS (SIZE / TILE_WIDE)
#define DOWN (SIZE / TILE_HIGH)
#define DESELECT_CYCLES (16) // Chip select stays high for 100 ns, even at 150 MHz.

enum { CASET = 0x2A, RASET, RAMWR };

typedef struct { uint8_t wide, high, left, top, advance, rows[]; } glyph_t;
typedef struct { uint8_t any, top, bottom; } lines_t;
typedef struct {
    spi_inst_t *spi;
    uint cs, dc, dma;
    int x, y; // where the glass starts in the panel's memory
    const uint32_t *pairs; // for each byte of the frame, its two pixels as RGB565
    uint32_t lines[2][ROW_BYTES]; // DMA sends one while the other is filled
} panel_t;

// A hash of what the glass shows in each tile. A second frame to compare with would take 29 KB.
static uint32_t on_the_glass[DOWN][ACROSS];

static void *bytes_of(mp_obj_t object) {
    mp_buffer_info_t buffer;
    mp_get_buffer_raise(object, &buffer, MP_BUFFER_READ);
    return buffer.buf;
}

// Each step can be undone, so no change within one word is lost.
static uint32_t mixed(uint32_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9E3779B1;
    return (hash ^ hash >> 16) * 0x9E3779B1;
}

// Notes the tile as sent. Were two pictures to have one hash, the next change would mend it.
static bool has_changed(const uint8_t *frame, int row, int column) {
    const uint32_t *words = (const uint32_t *)(frame + row * TILE_HIGH * ROW_BYTES + column * TILE_WIDE / 2);
    uint32_t hash = 1, before = on_the_glass[row][column];
    #pragma GCC unroll 4
    for (int line = 0; line < TILE_HIGH; line++, words += ROW_BYTES / 4) {
        hash = mixed(mixed(hash, words[0]), words[1]);
    }
    on_the_glass[row][column] = hash;
    return hash != before;
}

static void command(const panel_t *panel, uint8_t opcode) {
    gpio_put(panel->dc, 0);
    spi_write_blocking(panel->spi, &opcode, 1);
    gpio_put(panel->dc, 1);
}

static void __not_in_flash_func(set_span)(const panel_t *panel, uint8_t opcode, int first, int count) {
    int last = first + count - 1;
    command(panel, opcode);
    spi_write_blocking(panel->spi, (uint8_t[]){first >> 8, first, last >> 8, last}, 4);
}

static void finish_sending(const panel_t *panel) {
    dma_channel_wait_for_finish_blocking(panel->dma);
    spi_write_blocking(panel->spi, NULL, 0); // waits for the last bit, and drops what came back
    gpio_put(panel->cs, 1);
    busy_wait_at_least_cycles(DESELECT_CYCLES);
}

// Returns while its last line is still on the wire.
static void send_tiles(panel_t *panel, const uint8_t *frame, int left, int top, int width) {
    for (int y = top; y < top + TILE_HIGH; y++) {
        const uint8_t *source = frame + y * ROW_BYTES + left / 2;
        const uint32_t *pairs = panel->pairs;
        uint32_t *line = panel->lines[y & 1];
        for (int at = 0; at < width / 2; at++) {
            line[at] = pairs[source[at]];
        }
        if (y == top) {
            finish_sending(panel);
            gpio_put(panel->cs, 0);
            set_span(panel, CASET, panel->x + left, width);
            set_span(panel, RASET, panel->y + top, TILE_HIGH);
            command(panel, RAMWR);
        }
        dma_channel_wait_for_finish_blocking(panel->dma);
        dma_channel_transfer_from_buffer_now(panel->dma, line, 2 * width);
    }
}

// send(bus, cs, dc, x_offset, y_offset, pairs, frame, dirty): each run of tiles that have changed.
static mp_obj_t __not_in_flash_func(send)(size_t count, const mp_obj_t *args) {
    const uint8_t *frame = bytes_of(args[6]);
    const lines_t *dirty = bytes_of(args[7]);
    panel_t panel = {
        .spi = SPI_INSTANCE(mp_obj_get_int(args[0])),
        .cs = mp_hal_get_pin_obj(args[1]),
        .dc = mp_hal_get_pin_obj(args[2]),
        .x = mp_obj_get_int(args[3]),
        .y = mp_obj_get_int(args[4]),
        .pairs = bytes_of(args[5]),
    };
    panel.dma = dma_claim_unused_channel(true);
    dma_channel_config config = dma_channel_get_default_config(panel.dma);
    channel_config_set_transfer_data_size(&config, DMA_SIZE_8);
    channel_config_set_dreq(&config, spi_get_dreq(panel.spi, true));
    dma_channel_configure(panel.dma, &config, &spi_get_hw(panel.spi)->dr, NULL, 0, false);
    for (int row = dirty->top / TILE_HIGH; row * TILE_HIGH < dirty->bottom; row++) {
        for (int column = 0, run = 0; column <= ACROSS; column++) {
            if (column < ACROSS && has_changed(frame, row, column)) {
                run++;
            } else if (run) {
                send_tiles(&panel, frame, (column - run) * TILE_WIDE, row * TILE_HIGH, run * TILE_WIDE);
                run = 0;
            }
        }
    }
    finish_sending(&panel);
    dma_channel_unclaim(panel.dma);
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_VAR_BETWEEN(send_obj, 8, 8, send);

static mp_obj_t forget_the_glass(void) {
    memset(on_the_glass, 0, sizeof(on_the_glass));
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_0(forget_the_glass_obj, forget_the_glass);

// Two pixels at a time. `left` may be odd, which shifts each row by one.
static void draw(uint8_t *frame, const glyph_t *glyph, int left, int top, const uint8_t *inks) {
    static const uint8_t shows_through[16] = {255, 15, 15, 15, 240, 0, 0, 0, 240, 0, 0, 0, 240, 0, 0, 0};
    const uint8_t *source = glyph->rows;
    uint8_t *row = frame + top * ROW_BYTES + left / 2;
    int stride = (glyph->wide + 3) / 4, shift = 2 * (left & 1);
    for (int y = glyph->high; y; y--, row += ROW_BYTES) {
        for (int at = 0; at < stride; at++) {
            uint8_t *pair = row + 2 * at;
            for (uint bits = *source++ << shift; bits; bits >>= 4, pair++) {
                *pair = (*pair & shows_through[bits & 15]) | inks[bits & 15];
            }
        }
    }
}

// write(frame, glyphs, starts, codes, x, y, tones)
static mp_obj_t __not_in_flash_func(write)(size_t count, const mp_obj_t *args) {
    uint8_t *frame = bytes_of(args[0]);
    const uint8_t *glyphs = bytes_of(args[1]), *starts = bytes_of(args[2]);
    mp_buffer_info_t codes;
    mp_get_buffer_raise(args[3], &codes, MP_BUFFER_READ);
    int x = mp_obj_get_int(args[4]), y = mp_obj_get_int(args[5]), tones = mp_obj_get_int(args[6]);
    uint8_t inks[16]; // by two tones, their byte of the frame
    for (int two = 0; two < 16; two++) {
        inks[two] = (tones >> 4 * (two & 3) & 15) << 4 | (tones >> (two & 12) & 15);
    }
    for (size_t index = 0; index < codes.len; index++) {
        const uint8_t *start = starts + 2 * ((uint8_t *)codes.buf)[index];
        const glyph_t *glyph = (const glyph_t *)(glyphs + (start[0] << 8 | start[1]));
        int left = x + glyph->left, top = y + glyph->top;
        if (left >= 0 && top >= 0 && left + glyph->wide <= SIZE && top + glyph->high <= SIZE) {
            draw(frame, glyph, left, top, inks);
        }
        x += glyph->advance;
    }
    return MP_OBJ_NEW_SMALL_INT(x);
}
static MP_DEFINE_CONST_FUN_OBJ_VAR_BETWEEN(write_obj, 7, 7, write);

// touch(dirty, left, top, right, bottom) notes only the lines that `send` has to look at.
static mp_obj_t __not_in_flash_func(touch)(size_t count, const mp_obj_t *args) {
    lines_t *dirty = bytes_of(args[0]);
    int top = mp_obj_get_int(args[2]), bottom = mp_obj_get_int(args[4]);
    if (!dirty->any) {
        *dirty = (lines_t){true, SIZE, 0};
    }
    dirty->top = MAX(MIN(top, dirty->top), 0);
    dirty->bottom = MIN(MAX(bottom, dirty->bottom), SIZE);
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_VAR_BETWEEN(touch_obj, 5, 5, touch);

static mp_obj_t wait(mp_obj_t most_ms) {
    mp_event_wait_ms(mp_obj_get_int(most_ms)); // any interrupt ends it, even one that came just before
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_1(wait_obj, wait);

static mp_obj_t allocated(void) {
    return MP_OBJ_NEW_SMALL_INT(MP_STATE_MEM(gc_alloc_amount) * MICROPY_BYTES_PER_GC_BLOCK);
}
static MP_DEFINE_CONST_FUN_OBJ_0(allocated_obj, allocated);

// As gc.mem_free(), which takes 7 ms to work out more than this. Each block has two bits, 0 if free.
static mp_obj_t free_bytes(void) {
    static const uint8_t free_of_two[16] = {2, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
    const mp_state_mem_area_t *area = &MP_STATE_MEM(area);
    size_t blocks = 0;
    for (size_t at = 0; at < area->gc_alloc_table_byte_len; at++) {
        uint8_t four = area->gc_alloc_table_start[at];
        blocks += free_of_two[four & 15] + free_of_two[four >> 4];
    }
    return MP_OBJ_NEW_SMALL_INT(blocks * MICROPY_BYTES_PER_GC_BLOCK);
}
static MP_DEFINE_CONST_FUN_OBJ_0(free_bytes_obj, free_bytes);

static const mp_rom_map_elem_t names[] = {
    {MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR__tuned)},
    {MP_ROM_QSTR(MP_QSTR_allocated), MP_ROM_PTR(&allocated_obj)},
    {MP_ROM_QSTR(MP_QSTR_forget_the_glass), MP_ROM_PTR(&forget_the_glass_obj)},
    {MP_ROM_QSTR(MP_QSTR_free_bytes), MP_ROM_PTR(&free_bytes_obj)},
    {MP_ROM_QSTR(MP_QSTR_send), MP_ROM_PTR(&send_obj)},
    {MP_ROM_QSTR(MP_QSTR_touch), MP_ROM_PTR(&touch_obj)},
    {MP_ROM_QSTR(MP_QSTR_wait), MP_ROM_PTR(&wait_obj)},
    {MP_ROM_QSTR(MP_QSTR_write), MP_ROM_PTR(&write_obj)},
};
static MP_DEFINE_CONST_DICT(globals, names);

const mp_obj_module_t tuned_module = {.base = {&mp_type_module}, .globals = (mp_obj_dict_t *)&globals};
MP_REGISTER_MODULE(MP_QSTR__tuned, tuned_module);
