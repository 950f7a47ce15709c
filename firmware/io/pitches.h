/* The notes from C3 to B7 in hertz, with S for sharp. C4 is middle C. */
#ifndef IO_PITCHES_H
#define IO_PITCHES_H

/* clang-format off */
enum {
    HZ_C3 = 131, HZ_CS3 = 139, HZ_D3 = 147, HZ_DS3 = 156, HZ_E3 = 165, HZ_F3 = 175,
    HZ_FS3 = 185, HZ_G3 = 196, HZ_GS3 = 208, HZ_A3 = 220, HZ_AS3 = 233, HZ_B3 = 247,
    HZ_C4 = 262, HZ_CS4 = 277, HZ_D4 = 294, HZ_DS4 = 311, HZ_E4 = 330, HZ_F4 = 349,
    HZ_FS4 = 370, HZ_G4 = 392, HZ_GS4 = 415, HZ_A4 = 440, HZ_AS4 = 466, HZ_B4 = 494,
    HZ_C5 = 523, HZ_CS5 = 554, HZ_D5 = 587, HZ_DS5 = 622, HZ_E5 = 659, HZ_F5 = 698,
    HZ_FS5 = 740, HZ_G5 = 784, HZ_GS5 = 831, HZ_A5 = 880, HZ_AS5 = 932, HZ_B5 = 988,
    HZ_C6 = 1047, HZ_CS6 = 1109, HZ_D6 = 1175, HZ_DS6 = 1245, HZ_E6 = 1319, HZ_F6 = 1397,
    HZ_FS6 = 1480, HZ_G6 = 1568, HZ_GS6 = 1661, HZ_A6 = 1760, HZ_AS6 = 1865, HZ_B6 = 1976,
    HZ_C7 = 2093, HZ_CS7 = 2217, HZ_D7 = 2349, HZ_DS7 = 2489, HZ_E7 = 2637, HZ_F7 = 2794,
    HZ_FS7 = 2960, HZ_G7 = 3136, HZ_GS7 = 3322, HZ_A7 = 3520, HZ_AS7 = 3729, HZ_B7 = 3951,
};
/* clang-format on */

#endif
