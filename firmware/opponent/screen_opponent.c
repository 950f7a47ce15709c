/* Plays a student's player, and grades it. The game is not the app's, so nothing of it is stored.
 */
#include "opponent/screen_opponent.h"

#include "app/dice.h"
#include "games/game.h"
#include "hal/clock.h"
#include "opponent/background.h"
#include "opponent/port.h"
#include "opponent/report.h"
#include "panel/cues.h"
#include "panel/reactions.h"

enum {
    PAUSE_MS = 400, /* before its move, as before the toy's own */
    REPLAY_MS = 800,
    BUSY_MS = 128, /* for each step of the light that shows it at work */
};

typedef enum ONE_BYTE {
    PHASE_PLAY,
    PHASE_THINKING,
    PHASE_GRADING_IS_DUE,
    PHASE_GRADING,
    PHASE_REPLAY, /* of the game that it loses */
    PHASE_OVER,
} phase_t;

static struct {
    phase_t phase;
    position_t position; /* in a grading, just the board that it was last asked about */
    player_t next_starter;
    uint8_t answer;

    /* From a grading. */
    volatile uint8_t progress;
    bool has_grade;
    moves_t losing_game;
} self;

static void enter_phase(phase_t phase)
{
    self.phase = phase;
    screen_restart_age();
}

static void begin_game(void)
{
    rules_start(&self.position, RULES_CLASSIC, self.next_starter);
    self.next_starter = rules_opponent(self.next_starter);
    canvas_restart_rhythm();
    cues_play(CUE_NEW_GAME);
    enter_phase(PHASE_PLAY);
}

static void play(uint8_t cell)
{
    const board_t *const board = &self.position.board;
    const player_t mover = board->mover;
    rules_play(&self.position, cell);
    canvas_restart_rhythm();
    screen_restart_age();
    if (board->outcome == OUTCOME_OPEN) {
        cues_play(mover == YOU ? CUE_MOVE_1 : CUE_MOVE_2);
        return;
    }
    if (board->outcome == OUTCOME_DRAW) {
        cues_play(CUE_DRAW);
    } else {
        /* In a replay, the fanfare would sound like a good grade. */
        cues_play_in(mover == YOU && self.phase == PHASE_PLAY ? CUE_WIN : CUE_LOSS,
                     rules_last_line(board), (ink_t)mover);
    }
    reactions_note_game_over();
    self.phase = PHASE_OVER;
}

/* The jobs, which run in the background. */

/* The lights are hers to try moves on: they are set afresh each time, and this screen never shows
 * them. */
static void think(void)
{
    const board_t *const board = &self.position.board;
    for (uint8_t cell = 0; cell < CELL_COUNT; cell++) {
        const cells_t only = cells_only(cell);
        light(cell + 1, (board->marks[IT] & only) != 0    ? GREEN
                        : (board->marks[YOU] & only) != 0 ? RED
                                                          : OFF);
    }
    self.answer = port_choose_move();
    background_note_progress();
}

static answer_t ask(const board_t *board, uint8_t progress)
{
    if (progress != self.progress) {
        self.progress = progress;
        report_progress();
    }
    port_mute();
    self.position.board = *board;
    const random_t dice_before = *dice();
    const uint16_t began = hal_clock_ms();
    think();
    return (answer_t){self.answer, dice()->state != dice_before.state, hal_clock_ms() - began};
}

static void grade(void)
{
    grade_t result;
    report_begin();
    if (grade_player(&result, ask)) {
        report_grade(&result);
        self.losing_game = result.losing_game;
        self.has_grade = true;
    }
}

/* The screen. */

/* For a job that gave no move, or no grade. The board stays in view. */
static void show_failure(job_end_t end)
{
    if (end == JOB_IS_UNWANTED) {
        report_interruption();
        return;
    }
    cues_play(CUE_REFUSAL);
    if (end == JOB_IS_STUCK) {
        report_silence(&self.position.board);
    } else {
        report_fault(&self.position.board, self.answer);
        if (self.answer >= 1 && self.answer <= CELL_COUNT) {
            cues_play_on(CUE_TAKEN, cells_only(self.answer - 1));
        }
    }
    reactions_note_game_over();
    self.phase = PHASE_OVER;
}

static void let_it_move(void)
{
    enter_phase(PHASE_THINKING);
    const job_end_t end = background_run(think);
    const uint8_t cell = moves_cell_answered(&self.position.board, self.answer);
    if (end == JOB_IS_DONE && cell != NO_CELL) {
        self.phase = PHASE_PLAY;
        play(cell);
    } else {
        show_failure(end);
    }
}

OUT_OF_LINE static void run_grading(void)
{
    const random_t dice_before = *dice();
    dice_seed(0);
    self.progress = 0;
    self.has_grade = false;
    enter_phase(PHASE_GRADING);
    const job_end_t end = background_run(grade);
    *dice() = dice_before;
    if (end != JOB_IS_DONE || !self.has_grade) {
        show_failure(end);
        return;
    }

    /* The next game begins as the losing one does, so that she can try it. */
    self.next_starter = self.losing_game.starter;
    moves_replay(&self.losing_game, 0, &self.position);
    enter_phase(PHASE_REPLAY);
    if (self.losing_game.count == 0) {
        self.position.board.marks[IT] = ALL_CELLS;
        cues_play_in(CUE_WIN, ALL_CELLS, INK_GREEN);
        self.phase = PHASE_OVER;
    }
}

static bool it_is_to_move(void)
{
    return self.phase == PHASE_PLAY && self.position.board.mover == IT;
}

static void enter(void)
{
    /* With game.h's round over, a player can neither sound a note nor store a score. */
    end_in_draw();
    self.next_starter = YOU;
    begin_game();
}

static void press_cell(uint8_t number)
{
    if (self.phase >= PHASE_REPLAY) {
        begin_game();
        return;
    }
    if (it_is_to_move()) {
        let_it_move(); /* a quick hand cuts the pause short */
        if (self.phase != PHASE_PLAY) {
            return;
        }
    }
    if (self.phase != PHASE_PLAY) {
        cues_play(CUE_REFUSAL);
    } else if (moves_cell_answered(&self.position.board, number) == NO_CELL) {
        cues_play_on(CUE_TAKEN, cells_only(number - 1));
    } else {
        play(number - 1);
    }
}

static void press(char key)
{
    if (key == '#') {
        screen_open(&screen_game);
    } else if (key == '0' && self.phase != PHASE_GRADING) {
        self.phase = PHASE_GRADING_IS_DUE;
    } else if (key_is_cell(key)) {
        press_cell((uint8_t)(key - '0'));
    } else {
        cues_play(CUE_REFUSAL);
    }
}

static void tick(void)
{
    if (background_has_job()) {
        if (self.phase != PHASE_GRADING_IS_DUE) {
            background_keep_job();
        }
    } else if (self.phase == PHASE_GRADING_IS_DUE) {
        run_grading();
    } else if (it_is_to_move() && screen_age() >= PAUSE_MS) {
        let_it_move();
    } else if (self.phase == PHASE_REPLAY && screen_age() >= REPLAY_MS) {
        play(self.losing_game.cells[self.position.moves]);
    }
}

static void draw(void)
{
    const board_t *const board = &self.position.board;
    const uint8_t beat = (uint8_t)(screen_age() / BUSY_MS);
    if (self.phase == PHASE_GRADING || self.phase == PHASE_GRADING_IS_DUE) {
        /* A bar that fills, whose next light flickers. */
        const uint8_t length = self.progress + (beat & 1);
        canvas_paint(((1U << length) - 1) & ALL_CELLS, INK_AMBER, BRIGHTNESS_FULL);
        return;
    }
    canvas_board(board);
    if (self.phase == PHASE_THINKING) {
        const cells_t empty = rules_empty_cells(board);
        canvas_paint(cells_only(cells_pick(empty, beat % cells_count(empty))), INK_AMBER,
                     BRIGHTNESS_THIRD);
    }
}

const FLASH screen_t screen_opponent = {
    .trace = TABLE_TEXT("screen opponent"),
    .enter = enter,
    .press = press,
    .draw = draw,
    .tick = tick,
    .outlasts_sleep = true,
    .leaves_at_once = true,
};
