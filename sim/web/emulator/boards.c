/* Prints every board's description as JSON, in the form that board.ts declares. */
#include <stdio.h>

#include "board/model.h"

static void print_pins(const char *key, const uint8_t *pins, size_t count)
{
    printf("\"%s\": [", key);
    for (size_t i = 0; i < count; i++) {
        printf("%s%u", i == 0 ? "" : ", ", pins[i]);
    }
    printf("], ");
}

static const char *leds_of(const board_model_t *model)
{
    return !model->has_colour ? "plain" : model->is_common_anode ? "anode" : "cathode";
}

int main(void)
{
    for (size_t i = 0; i < board_model_count(); i++) {
        const board_model_t *const model = board_model_at(i);
        printf("%s{\"name\": \"%s\", \"leds\": \"%s\", \"isCommonAnode\": %s, ",
               i == 0 ? "[" : ",\n", model->name, leds_of(model),
               model->is_common_anode ? "true" : "false");
        print_pins("keypad", model->keypad, sizeof model->keypad);
        print_pins("ledRows", model->led_rows, sizeof model->led_rows);
        print_pins("redColumns", model->red_columns, sizeof model->red_columns);
        print_pins("greenColumns", model->green_columns, sizeof model->green_columns);
        printf("\"buzzer\": %u}", model->buzzer);
    }
    printf("]\n");
    return 0;
}
