// One CRC-32 for littlefs and binascii, a byte at a time, where each had its own that took half a
// byte. littlefs checks a folder's whole block for every file that is opened.

#include "lib/littlefs/lfs2_util.h"
#include "lib/uzlib/uzlib.h"
#include "pico.h"

#define POLYNOMIAL (0xEDB88320)

static uint32_t table[256]; // It is filled at first use, since flash is scarcer than RAM.

static void __noinline fill_the_table(void) {
    for (uint byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? POLYNOMIAL : 0);
        }
        table[byte] = crc;
    }
}

uint32_t __not_in_flash_func(lfs2_crc)(uint32_t crc, const void *buffer, size_t size) {
    if (!table[255]) {
        fill_the_table();
    }
    for (const uint8_t *byte = buffer, *end = byte + size; byte < end; byte++) {
        crc = crc >> 8 ^ table[(uint8_t)(crc ^ *byte)];
    }
    return crc;
}

uint32_t uzlib_crc32(const void *data, unsigned int length, uint32_t crc) {
    return lfs2_crc(crc, data, length);
}
