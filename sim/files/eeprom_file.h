/* Keeps the board's EEPROM in a file of 1,024 bytes between runs. */
#ifndef SIM_FILES_EEPROM_FILE_H
#define SIM_FILES_EEPROM_FILE_H

#include <stdbool.h>

/* The front panel's file under XDG_STATE_HOME or HOME, or NULL if neither is set. */
const char *eeprom_file_default_path(void);

/* Loads the file into the board, making a blank one if there is none, and keeps other simulators
 * off it. NULL stands for the default file, whose folder is made too. Fails, leaving the file
 * untouched, if it has the wrong size, is in use or cannot be written. */
void eeprom_file_open(const char *path);

/* Each saves the EEPROM if it has changed, keeping the file's owner and mode, and in one step if
 * the file can be replaced. The first waits until the firmware has stopped writing. Neither does
 * anything if no file is open. Of a run of failures, the first is complained of. */
void eeprom_file_save_if_quiet(void);
void eeprom_file_save(void);

/* Whether the latest save failed. */
bool eeprom_file_is_behind(void);

#endif
