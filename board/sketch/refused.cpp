/* What a sketch usually calls, and a game here cannot. The linker takes these in place of Arduino's
 * and the C library's, and a call of one then stops the build with its sentence. So it is all one
 * whether the call is in a tab or in a library, and in what order they are included. */
#include <Arduino.h>
#include <avr/eeprom.h>

/* The attributes after the first keep the optimiser from doing away with the call. */
#define REFUSE(result, function, sentence)                                                         \
    __attribute__((error(sentence), noinline, noclone, no_icf)) result function                    \
    {                                                                                              \
        __asm__ volatile("");                                                                      \
        return (result)0;                                                                          \
    }

#define NO_PINS                                                                                    \
    "A game cannot use the pins, or a library that does, since the toy has them all: use light() " \
    "and on_key()."
REFUSE(void, pinMode(uint8_t, uint8_t), NO_PINS)
REFUSE(void, digitalWrite(uint8_t, uint8_t), NO_PINS)
REFUSE(int, digitalRead(uint8_t), NO_PINS)
REFUSE(void, analogWrite(uint8_t, int), NO_PINS)
REFUSE(void, analogReference(uint8_t), NO_PINS)
REFUSE(unsigned long, pulseIn(uint8_t, uint8_t, unsigned long), NO_PINS)
REFUSE(unsigned long, pulseInLong(uint8_t, uint8_t, unsigned long), NO_PINS)
REFUSE(void, shiftOut(uint8_t, uint8_t, uint8_t, uint8_t), NO_PINS)
REFUSE(uint8_t, shiftIn(uint8_t, uint8_t, uint8_t), NO_PINS)
REFUSE(void, attachInterrupt(uint8_t, void (*)(void), int), NO_PINS)
REFUSE(int, analogRead(uint8_t),
       "A game cannot use analogRead(), since the toy has all the pins: use on_key(), and random() "
       "with no seed.")

#define NO_WAITING                                                                                 \
    "A game cannot use delay(), or a library that does, since the toy would stand still: add up "  \
    "the ms in on_time()."
REFUSE(void, delay(unsigned long), NO_WAITING)
REFUSE(void, delayMicroseconds(unsigned int), NO_WAITING)

REFUSE(void, tone(uint8_t, unsigned int, unsigned long),
       "A game cannot use tone(): use play_note(HZ_C5, 200).")
REFUSE(void, noTone(uint8_t), "A game cannot use noTone(): a play_note() ends by itself.")

#define NO_EEPROM                                                                                  \
    "A game cannot use the EEPROM, which holds the highscores: use end_with_score() and "          \
    "stored_best()."
#define REFUSE_EEPROM(kind, type)                                                                  \
    REFUSE(type, eeprom_read_##kind(const type *), NO_EEPROM)                                      \
    REFUSE(void, eeprom_write_##kind(type *, type), NO_EEPROM)                                     \
    REFUSE(void, eeprom_update_##kind(type *, type), NO_EEPROM)
REFUSE_EEPROM(byte, uint8_t)
REFUSE_EEPROM(word, uint16_t)
REFUSE_EEPROM(dword, uint32_t)
REFUSE_EEPROM(float, float)
REFUSE(void, eeprom_read_block(void *, const void *, size_t), NO_EEPROM)
REFUSE(void, eeprom_write_block(const void *, void *, size_t), NO_EEPROM)
REFUSE(void, eeprom_update_block(const void *, void *, size_t), NO_EEPROM)
