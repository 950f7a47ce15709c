/* Usage: packer SOURCE...
 * Runs on the host during the build: packs the texts of those files, and prints the header that
 * io/text.h includes. */
#include <stdio.h>
#include <stdlib.h>

#include "packer/pairs.h"
#include "packer/texts.h"

static texts_t texts;
static packed_t packed;

static void print_literal(const uint8_t *text)
{
    putchar('"');
    for (; *text != 0; text++) {
        const bool is_plain = *text >= ' ' && *text <= '~' && *text != '"' && *text != '\\';
        printf(is_plain ? "%c" : "\\%03o", *text);
    }
    putchar('"');
}

static void print_pairs(void)
{
    printf("enum { PACKED_FIRST_PAIR = %d, PACKED_DEPTH = %d };\n\n#define PACKED_PAIRS",
           FIRST_PAIR, packed.depth);
    for (size_t i = 0; i < packed.pair_count; i++) {
        printf(" \\\n    {0%03o, 0%03o},", packed.pairs[i][0], packed.pairs[i][1]);
    }
    printf("\n\n");
}

/* The compiler keeps only those that a file uses. */
static void print_texts(void)
{
    for (size_t i = 0; i < texts.count; i++) {
        printf("static const FLASH char packed_%zu[] = ", i);
        print_literal(packed.texts[i]);
        printf(";\n");
    }
}

/* Comparing two literals takes no code: the compiler knows the answer. */
static void print_choice(void)
{
    printf("\n#define PACKED_OR(literal, plain) ( \\\n");
    for (size_t i = 0; i < texts.count; i++) {
        printf("    __builtin_strcmp(literal, ");
        print_literal((const uint8_t *)texts.plain[i]);
        printf(") == 0 ? packed_%zu : \\\n", i);
    }
    printf("    (plain))\n");
}

int main(int argc, char *argv[])
{
    for (int i = 1; i < argc; i++) {
        if (!texts_gather(&texts, argv[i])) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
    }
    pairs_pack(&packed, &texts);

    printf("/* Written by firmware/packer, for io/text.h alone. Do not edit. */\n");
    print_pairs();
    print_texts();
    print_choice();
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
