/* Intel HEX files. */
#include "sim/files/hex.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    IMAGE_SIZE = 0x10000,
    ERASED = 0xFF,
    SMALLEST_BOOT_SECTION = 512,
    LARGEST_BOOT_SECTION = 4096,

    /* A record's bytes: these, then the data and a checksum. */
    AT_COUNT = 0,
    AT_ADDRESS = 1,
    AT_TYPE = 3,
    AT_DATA = 4,
    OVERHEAD = AT_DATA + 1,
};

typedef enum {
    TYPE_DATA,
    TYPE_END,
    TYPE_SEGMENT,
    TYPE_START,
    TYPE_UPPER,
    TYPE_START_32
} record_type_t;

/* avr-objcopy puts the chip's other memories far above the flash, in this order. */
static const char *const section_names[] = {"EEPROM", "fuses", "lock bits", "signature"};
enum {
    SECTIONS_START = 0x810000,
    SECTION_SIZE = 0x10000,
    SECTION_COUNT = sizeof section_names / sizeof *section_names,
};

typedef struct {
    uint8_t bytes[IMAGE_SIZE];
    bool is_set[IMAGE_SIZE];
    uint32_t lowest;
    uint64_t end; /* of the bytes that are not erased, which may lie beyond the image */
    uint64_t base;
    bool has_section[SECTION_COUNT];
    unsigned contradicting_line; /* the first, or 0 */
    bool has_ended;
} image_t;

static image_t image;

/* avrdude's format I follows each record with "//" and its bytes as text. Others use # or ;. */
static span_t without_remark(span_t line)
{
    size_t length = 0;
    while (length < line.length && line.start[length] != '#' && line.start[length] != ';' &&
           !text_starts_with((span_t){&line.start[length], line.length - length}, "//")) {
        length++;
    }
    return text_trimmed((span_t){line.start, length});
}

static bool decode(span_t line, uint8_t *record, text_error_t *error)
{
    const size_t size = line.length / 2;
    if (line.start[0] != ':' || line.length % 2 == 0 || size < OVERHEAD ||
        size > OVERHEAD + UINT8_MAX) {
        return text_refuse(error, "not an Intel HEX record");
    }
    uint8_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        const char digits[] = {line.start[1 + 2 * i], line.start[2 + 2 * i], '\0'};
        if (!isxdigit((unsigned char)digits[0]) || !isxdigit((unsigned char)digits[1])) {
            return text_refuse(error, "the record has a character that is not a hex digit");
        }
        record[i] = (uint8_t)strtoul(digits, NULL, 16);
        sum += record[i];
    }
    if (size != (size_t)OVERHEAD + record[AT_COUNT]) {
        return text_refuse(error, "the record's length is wrong");
    }
    return sum == 0 || text_refuse(error, "the record's checksum is wrong");
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

static void add_byte(uint64_t address, uint8_t byte, unsigned line)
{
    if (address >= SECTIONS_START && address < SECTIONS_START + SECTION_COUNT * SECTION_SIZE) {
        image.has_section[(address - SECTIONS_START) / SECTION_SIZE] = true;
        return;
    }
    if (byte != ERASED && address >= image.end) {
        image.end = address + 1;
    }
    if (address >= IMAGE_SIZE) {
        return;
    }
    if (!image.is_set[address]) {
        image.is_set[address] = true;
        image.bytes[address] = byte;
        image.lowest = address < image.lowest ? (uint32_t)address : image.lowest;
    } else if (image.bytes[address] != byte && image.contradicting_line == 0) {
        image.contradicting_line = line;
    }
}

static bool has_count(const uint8_t *record, uint8_t count, text_error_t *error)
{
    return record[AT_COUNT] == count || text_refuse(error, "the record's length is wrong");
}

static bool add_record(const uint8_t *record, text_error_t *error)
{
    switch (record[AT_TYPE]) {
    case TYPE_DATA:
        for (uint8_t i = 0; i < record[AT_COUNT]; i++) {
            add_byte(image.base + big_endian(&record[AT_ADDRESS]) + i, record[AT_DATA + i],
                     error->line);
        }
        return true;
    case TYPE_END:
        image.has_ended = true;
        return has_count(record, 0, error);
    case TYPE_SEGMENT:
    case TYPE_UPPER:
        image.base = (uint64_t)big_endian(&record[AT_DATA])
                     << (record[AT_TYPE] == TYPE_UPPER ? 16 : 4);
        return has_count(record, 2, error);
    case TYPE_START:
    case TYPE_START_32:
        return has_count(record, 4, error);
    default:
        return text_refuse(error, "unknown record type %u", record[AT_TYPE]);
    }
}

static bool read_image(span_t text, text_error_t *error)
{
    memset(&image, 0, sizeof image);
    image.lowest = IMAGE_SIZE;
    error->line = 0;
    if (text.length >= 4 && memcmp(text.start, "\177ELF", 4) == 0) {
        return text_refuse(error, "this is an ELF file; give the .hex beside it");
    }

    for (span_t line; text_next_line(&text, &line);) {
        error->line++;
        line = without_remark(line);
        if (line.length == 0 || (image.has_ended && line.start[0] != ':')) {
            continue;
        }
        if (image.has_ended) {
            return text_refuse(error, "the record comes after the end record");
        }
        uint8_t record[OVERHEAD + UINT8_MAX] = {0};
        if (!decode(line, record, error) || !add_record(record, error)) {
            return false;
        }
    }
    error->line = 0;
    if (image.end == 0) {
        return text_refuse(error, "the hex file holds no program");
    }
    return image.has_ended || text_refuse(error, "the hex file is cut short: it has no end record");
}

static void copy_image(uint8_t *flash, uint32_t start)
{
    for (uint32_t address = image.lowest; address < image.end; address++) {
        if (image.is_set[address]) {
            flash[start + address - image.lowest] = image.bytes[address];
        }
    }
}

static bool is_erased(uint32_t address)
{
    return !image.is_set[address] || image.bytes[address] == ERASED;
}

static bool has_code_at(uint32_t address)
{
    return !is_erased(address) || !is_erased(address + 1);
}

/* Whether code begins anew where a bootloader would, after flash that the program left erased. */
static bool has_bootloader(void)
{
    for (uint32_t size = SMALLEST_BOOT_SECTION; size <= LARGEST_BOOT_SECTION; size *= 2) {
        if (has_code_at(FLASH_SIZE - size) && !has_code_at(FLASH_SIZE - size - 2)) {
            return has_code_at(0);
        }
    }
    return false;
}

bool hex_parse_program(span_t text, uint8_t flash[FLASH_SIZE], uint32_t end, text_error_t *error)
{
    if (!read_image(text, error)) {
        return false;
    }
    if ((image.contradicting_line != 0 || image.end > end) && has_bootloader()) {
        return text_refuse(error, "the hex file includes a bootloader; give the other .hex beside "
                                  "it, whose name lacks with_bootloader");
    }
    if (image.contradicting_line != 0) {
        error->line = image.contradicting_line;
        return text_refuse(error, "the record contradicts an earlier one");
    }
    if (image.end > end) {
        return text_refuse(error, "the program needs %llu bytes of flash, and there are %u",
                           (unsigned long long)image.end, end);
    }
    if (!has_code_at(0)) {
        return text_refuse(error, "the hex file holds no program that starts at address 0");
    }
    copy_image(flash, image.lowest);
    return true;
}

/* A contradiction passes here, and the first record wins: Debian 12's Optiboot has its version on
 * top of its own overrunning code. */
bool hex_parse_bootloader(span_t text, uint8_t flash[FLASH_SIZE], uint16_t *start,
                          text_error_t *error)
{
    if (!read_image(text, error)) {
        return false;
    }
    for (uint32_t size = SMALLEST_BOOT_SECTION; size <= LARGEST_BOOT_SECTION; size *= 2) {
        if (FLASH_SIZE - size <= image.lowest && image.end <= IMAGE_SIZE &&
            image.end - image.lowest <= size) {
            *start = (uint16_t)(FLASH_SIZE - size);
            copy_image(flash, *start);
            return true;
        }
    }
    return text_refuse(error, "not a bootloader: it does not lie in a boot section");
}

const char *hex_left_out(void)
{
    static char names[64];
    size_t length = 0;
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        if (image.has_section[i]) {
            length += (size_t)snprintf(&names[length], sizeof names - length, "%s%s",
                                       length > 0 ? ", " : "", section_names[i]);
        }
    }
    return length > 0 ? names : NULL;
}
