/* Grades a player in rounds. In each, the player begins once and the person once.
 *
 * A round is a walk, which tries every reply to every answer, or else two games. Walks give the
 * exact odds of a player that answers by the board alone. Any other is sampled: by games, in which
 * it meets the boards in the order that it expects; or if it is slow, by walks, which need far
 * fewer of the openings that take it so long. */
#include "opponent/grade.h"

#include <string.h>

#include "core/random.h"

enum {
    /* What a walk counts: the person's ways of playing when the player begins, and when they do. */
    WALK = 8 * 6 * 4 * 2 + 9 * 7 * 5 * 3,

    /* Each step of progress takes at least this many games, so that every board is asked twice. */
    FEWEST_PER_STEP = 2 * WALK / GRADE_DONE,

    QUICK_MS = 10,
};

/* A step is over after that many games, or when the player has thought for that long. */
typedef struct {
    uint16_t games;
    uint16_t ms;
} step_t;

typedef enum ONE_BYTE { IF_BEATEN, IF_UNBEATEN, BY_GAMES, BY_WALKS } effort_t;

/* A table, since avr-gcc 5 gets a choice between compound literals wrong. */
static const FLASH step_t steps[] = {
    [IF_BEATEN] = {FEWEST_PER_STEP, 0},
    /* This is the claim that deserves a long look. 45 walks nearly fill the counts. */
    [IF_UNBEATEN] = {45U * WALK / GRADE_DONE, 1000},
    /* 199 times in 200, a share of 20,000 games is right to within a point. */
    [BY_GAMES] = {2U * 20000 / GRADE_DONE, 32000},
    [BY_WALKS] = {45U * WALK / GRADE_DONE, 32000},
};

typedef enum ONE_BYTE { GOES_ON, TURNS_TO_SAMPLING, MEETS_A_FAULT } turn_t;

typedef struct {
    grade_t *grade;
    ask_t *ask;
    bool is_slow;
    position_t position;
    moves_t game;

    /* These start afresh when sampling begins. */
    struct {
        random_t replies;
        uint32_t thought_ms;
        uint16_t digest; /* of this round's boards and answers, in whatever order */
        uint8_t progress;
        bool is_first_round;
    } run;
} grader_t;

uint16_t grade_total(const grade_t *grade, player_t starter)
{
    const uint16_t *const games = grade->games[starter];
    return (uint16_t)(games[YOU] + games[IT] + games[OUTCOME_DRAW]);
}

/* A number that looks random, and depends on just the board and the answer. */
static uint16_t fingerprint(const board_t *board, uint8_t answer)
{
    random_t mixer = {(uint32_t)board->marks[IT] << 16 | board->marks[YOU]};
    random_stir(&mixer, answer);
    return random_next(&mixer);
}

OUT_OF_LINE static answer_t ask_player(grader_t *self)
{
    const answer_t answer = self->ask(&self->position.board, self->run.progress);
    self->run.thought_ms += answer.ms;
    self->is_slow |= answer.ms > QUICK_MS;
    if (answer.used_chance) {
        self->grade->basis = BASIS_CHANCE;
    }
    return answer;
}

/* Gets the player's move. A quick answer is asked for twice, which shows up most that keep a count.
 * The digest shows up the rest, since each walk takes the boards in another order. */
static turn_t take_answer(grader_t *self, uint8_t *cell)
{
    grade_t *const grade = self->grade;
    const bool is_sampling = grade->basis != BASIS_BOARD;
    const answer_t answer = ask_player(self);
    *cell = moves_cell_answered(&self->position.board, answer.number);
    if (*cell == NO_CELL) {
        return MEETS_A_FAULT;
    }
    mistake_check_move(&grade->mistake, &self->position, *cell);
    if (is_sampling) {
        return GOES_ON;
    }

    self->run.digest += fingerprint(&self->position.board, answer.number);
    if (answer.ms <= QUICK_MS && ask_player(self).number != answer.number &&
        grade->basis == BASIS_BOARD) {
        grade->basis = BASIS_MEMORY;
    }
    return grade->basis == BASIS_BOARD ? GOES_ON : TURNS_TO_SAMPLING;
}

/* The first walk goes in the order of the keys, so that its losing game is the first of its length.
 */
static uint8_t pick_reply(grader_t *self, cells_t cells)
{
    return cells_pick(
        cells, self->run.is_first_round ? 0 : random_below(&self->run.replies, cells_count(cells)));
}

static void note_progress(grader_t *self)
{
    grade_t *const grade = self->grade;
    const effort_t effort = grade->basis != BASIS_BOARD     ? self->is_slow ? BY_WALKS : BY_GAMES
                            : grade->losing_game.count == 0 ? IF_UNBEATEN
                                                            : IF_BEATEN;
    const step_t step = steps[effort];
    const uint16_t games = grade_total(grade, IT) + grade_total(grade, YOU);
    for (uint8_t next = self->run.progress + 1; next <= GRADE_DONE; next++) {
        grade->is_rough = games < next * step.games;
        if (games < next * FEWEST_PER_STEP ||
            (grade->is_rough && self->run.thought_ms < (uint32_t)next * step.ms)) {
            return;
        }
        self->run.progress = next;
    }
}

/* In a walk, a game that ends early stands for every way in which the person could have gone on. */
static void count_game(grader_t *self, bool is_walk)
{
    grade_t *const grade = self->grade;
    const moves_t *const game = &self->game;
    uint16_t weight = 1;
    for (uint8_t before = game->count; is_walk && before < CELL_COUNT; before++) {
        if (moves_mover(game, before) == YOU) {
            weight *= (uint8_t)(CELL_COUNT - before);
        }
    }
    const outcome_t outcome = self->position.board.outcome;
    grade->games[game->starter][outcome] += weight;

    const uint8_t shortest = grade->losing_game.count;
    if (outcome == (outcome_t)YOU && (shortest == 0 || game->count < shortest)) {
        grade->losing_game = *game;
    }
    note_progress(self);
}

/* Plays one game. If it is a walk, goes back to the last reply that has others left to try, and
 * plays on from there, until none has. */
static turn_t play_from_start(grader_t *self, player_t starter, bool is_walk)
{
    position_t *const position = &self->position;
    cells_t untried[CELL_COUNT] = {0}; /* for each of the person's moves */
    uint8_t move = 0;
    self->game.starter = starter;
    do {
        moves_replay(&self->game, move, position);
        for (; position->board.outcome == OUTCOME_OPEN; move++) {
            uint8_t *const cell = &self->game.cells[move];
            if (position->board.mover == YOU) {
                const cells_t cells =
                    untried[move] != 0 ? untried[move] : rules_empty_cells(&position->board);
                *cell = pick_reply(self, cells);
                untried[move] = cells ^ cells_only(*cell);
            } else {
                const turn_t turn = take_answer(self, cell);
                if (turn != GOES_ON) {
                    return turn;
                }
            }
            rules_play(position, *cell);
        }
        self->game.count = move;
        count_game(self, is_walk);
        do {
            move--;
        } while (move > 0 && untried[move] == 0);
    } while (is_walk && untried[move] != 0);
    return GOES_ON;
}

static turn_t play_round(grader_t *self)
{
    grade_t *const grade = self->grade;
    const bool is_walk = grade->basis == BASIS_BOARD || self->is_slow;
    const uint16_t last_digest = self->run.digest;
    self->run.digest = 0;

    turn_t turn = play_from_start(self, IT, is_walk);
    if (turn == GOES_ON) {
        turn = play_from_start(self, YOU, is_walk);
    }
    if (turn == GOES_ON && !self->run.is_first_round && self->run.digest != last_digest) {
        grade->basis = BASIS_MEMORY;
        turn = TURNS_TO_SAMPLING;
    }
    self->run.is_first_round = false;
    return turn;
}

bool grade_player(grade_t *grade, ask_t *ask)
{
    grader_t self = {.grade = grade, .ask = ask, .run.is_first_round = true};
    memset(grade, 0, sizeof *grade);
    while (self.run.progress < GRADE_DONE) {
        const turn_t turn = play_round(&self);
        if (turn == MEETS_A_FAULT) {
            return false;
        }
        if (turn == TURNS_TO_SAMPLING) {
            memset(&self.run, 0, sizeof self.run);
            memset(grade->games, 0, sizeof grade->games);
        }
    }
    return true;
}
