/* Typographic signs as plain ones. */
#include "console/plain_signs.h"

#include "flash.h"

/* A Japanese or Chinese keyboard types these for ASCII's visible signs, in the same order. */
#define WIDE_FIRST 0xFF01U
#define WIDE_LAST  0xFF5EU

typedef struct {
    uint16_t first;
    uint8_t count;
    char plain;
} range_t;

static const FLASH range_t ranges[] = {
    {0x0009, 4, ' '},   /* tabs and form feed; CR and LF never get here */
    {0x0011, 1, '\0'},  /* XON */
    {0x0013, 1, '\0'},  /* XOFF */
    {0x001A, 1, '\0'},  /* the end of a DOS file */
    {0x00A0, 1, ' '},   /* no-break space */
    {0x00AB, 1, '"'},   /* left guillemet */
    {0x00AD, 1, '\0'},  /* soft hyphen */
    {0x00B4, 1, '\''},  /* acute accent */
    {0x00B7, 1, '.'},   /* middle dot */
    {0x00BB, 1, '"'},   /* right guillemet */
    {0x02BC, 1, '\''},  /* letter apostrophe */
    {0x2000, 11, ' '},  /* spaces of other widths */
    {0x200B, 5, '\0'},  /* of no width, and direction marks */
    {0x2010, 6, '-'},   /* hyphens and dashes */
    {0x2018, 4, '\''},  /* single quotes */
    {0x201C, 4, '"'},   /* double quotes */
    {0x2022, 3, '.'},   /* bullets */
    {ELLIPSIS, 2, '.'}, /* and the hyphenation point */
    {0x202F, 1, ' '},   /* narrow no-break space */
    {0x2032, 1, '\''},  /* prime */
    {0x2033, 1, '"'},   /* double prime */
    {0x2060, 1, '\0'},  /* word joiner */
    {0x2212, 1, '-'},   /* minus */
    {0x2219, 1, '.'},   /* bullet operator */
    {0x22C5, 1, '.'},   /* dot operator */
    {0x25CF, 1, '.'},   /* black circle */
    {0x3000, 1, ' '},   /* wide space */
    {0x3001, 1, ','},   /* ideographic comma */
    {0x3002, 1, '.'},   /* ideographic full stop */
    {0x30FB, 1, '.'},   /* wide middle dot */
    {0x30FC, 1, '-'},   /* long vowel, which a Japanese keyboard's minus key types */
    {0xFEFF, 1, '\0'},  /* byte-order mark */
};

uint16_t plain_sign_for(uint16_t character)
{
    if (character >= WIDE_FIRST && character <= WIDE_LAST) {
        return (uint8_t)(character - WIDE_FIRST + '!');
    }
    /* They are in order, so plain text is soon past them. */
    for (const FLASH range_t *range = ranges;
         range < ranges + COUNT_OF(ranges) && character >= range->first; range++) {
        if (character - range->first < range->count) {
            return (uint8_t)range->plain;
        }
    }
    return character;
}
