/* Cycles to choose a move. It calls ai_choose() inside the shipped hex, for every open position,
 * and checks each answer against the same source compiled for the host. */
#include <stdio.h>
#include <string.h>

#include <sim_avr.h>
#include <sim_core.h>

#include "core/ai.h"
#include "sim/fail.h"
#include "sim/parts/chip.h"
#include "sim/parts/uno.h"
#include "tests/bench/bench.h"
#include "tests/support/positions.h"
#include "tests/support/rig.h"

enum {
    /* Scratch space on the chip, between its variables and its stack. */
    POSITION_AT = 0x700,
    RANDOM_AT = 0x720,
    RETURN_TO = FLASH_SIZE - 2,

    BUDGET = 3500,
    BUDGET_THREE = 32000,
};

typedef struct {
    uint64_t worst;
    uint64_t total;
    uint64_t count;
} cycles_t;

static void put_word(uint16_t address, uint16_t value)
{
    register_put(address, (uint8_t)value);
    register_put(address + 1, (uint8_t)(value >> 8));
}

/* By avr-gcc's convention, with interrupts off. Counts from the first instruction to the return. */
static uint16_t call(uint32_t function, const uint16_t arguments[3], cycles_t *cycles)
{
    avr_t *const avr = chip_core();
    register_put(1, 0);
    for (uint16_t i = 0; i < 3; i++) {
        put_word((uint16_t)(24 - 2 * i), arguments[i]);
    }
    put_word(RAM_END - 1, __builtin_bswap16(RETURN_TO / 2));
    put_word(R_SPL, RAM_END - 2);
    avr_sreg_set(avr, S_I, 0);
    avr->state = cpu_Running;

    const avr_cycle_count_t began = avr->cycle;
    for (avr->pc = function; avr->pc != RETURN_TO;) {
        avr->pc = avr_run_one(avr);
    }
    const uint64_t spent = avr->cycle - began;
    cycles->worst = spent > cycles->worst ? spent : cycles->worst;
    cycles->total += spent;
    cycles->count++;
    return (uint16_t)(register_get(24) | register_get(25) << 8);
}

/* position_t as the chip lays it out: no padding, and enums of one byte, but for rules_t. */
static void put_position(const position_t *position)
{
    const board_t *const board = &position->board;
    put_word(POSITION_AT, board->marks[PLAYER_1]);
    put_word(POSITION_AT + 2, board->marks[PLAYER_2]);
    const uint8_t bytes[] = {
        board->fading,  (uint8_t)board->mover, (uint8_t)board->outcome, (uint8_t)position->rules, 0,
        position->moves};
    memcpy(&chip_core()->data[POSITION_AT + 4], bytes, sizeof bytes);
    memcpy(&chip_core()->data[POSITION_AT + 4 + sizeof bytes], position->trail, TRAIL_LENGTH);
}

static cycles_t time_level(positions_t list, level_t level)
{
    const uint32_t function = bench_symbol("build/uno/tictactoe.sym", "ai_choose");
    rig_start("uno", 0);
    cycles_t cycles = {0};
    for (int i = 0; i < list.count; i++) {
        if (!reached_is_open(&list.all[i])) {
            continue;
        }
        random_t random = {(uint16_t)i};
        put_position(&list.all[i].position);
        put_word(RANDOM_AT, (uint16_t)i);
        put_word(RANDOM_AT + 2, 0);
        const uint8_t cell = (uint8_t)call(
            function, (const uint16_t[]){POSITION_AT, (uint16_t)level, RANDOM_AT}, &cycles);
        if (cell != ai_choose(&list.all[i].position, level, &random).cell) {
            fail("chip and host choose differently in position %d", i);
        }
    }
    return cycles;
}

static void check_is_best(const oracle_game_t *game, int choice)
{
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (oracle_owner(game, cell) < 0 &&
            oracle_prefers(oracle_judge(game, cell), oracle_judge(game, choice))) {
            fail("the baseline does not play perfectly");
        }
    }
}

static cycles_t time_baseline(positions_t list)
{
    const uint32_t function = bench_symbol("build/tests/baseline.sym", "baseline_choose");
    rig_load("build/tests/baseline.hex", "uno", 0);
    uno_set_power(true);
    rig_run(MILLISECONDS(5));
    cycles_t cycles = {0};
    for (const reached_t *reached = list.all; reached < list.all + list.count; reached++) {
        const board_t *const board = &reached->position.board;
        if (reached_is_open(reached)) {
            const uint16_t arguments[] = {board->marks[board->mover],
                                          board->marks[rules_opponent(board->mover)],
                                          reached->position.rules == RULES_MISERE};
            check_is_best(&reached->game, __builtin_ctz(call(function, arguments, &cycles)));
        }
    }
    return cycles;
}

static void print_row(rules_t rules, const char *player, cycles_t cycles)
{
    printf("| %-7s | %-10s | %9.0f | %6.0f |", bench_word(SETTING_RULES, rules), player,
           (double)cycles.worst, (double)cycles.total / (double)cycles.count);
}

void bench_speed(void)
{
    puts("\nCycles to choose a move, over every open position\n\n"
         "| Rules | Player | Worst | Mean | Budget |\n|---|---|---|---|---|");
    for (rules_t rules = 0; rules < RULES_COUNT; rules++) {
        const positions_t list = positions_list(rules, PLAYER_1);
        const unsigned budget = rules == RULES_THREE ? BUDGET_THREE : BUDGET;
        for (level_t level = 0; level < LEVEL_COUNT; level++) {
            const cycles_t cycles = time_level(list, level);
            print_row(rules, bench_word(SETTING_LEVEL, level), cycles);
            printf(" %u, %s |\n", budget, bench_verdict(cycles.worst < budget));
        }
        if (rules == RULES_CLASSIC || rules == RULES_MISERE) { /* all that the baseline plays */
            print_row(rules, "alpha-beta", time_baseline(list));
            puts(" |");
        }
    }
}
