/* The EEPROM's file. */
#include "sim/files/eeprom_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/fail.h"
#include "sim/files/claims.h"
#include "sim/parts/eeprom.h"

#define QUIET_TIME MILLISECONDS(100)
#define RETRY_TIME SECONDS(1)

static struct {
    bool is_open;
    char path[PATH_MAX]; /* with links resolved, so that replacing it keeps them */
    int descriptor;      /* holds the lock */
    uint8_t saved[EEPROM_SIZE];
    bool is_behind;
    ticks_t retry_at;
} file;

const char *eeprom_file_default_path(void)
{
    static char path[PATH_MAX];
    const char *const state_home = getenv("XDG_STATE_HOME");
    const char *const home = getenv("HOME");
    if (state_home != NULL && state_home[0] == '/') {
        snprintf(path, sizeof path, "%s/tictactoe/eeprom.bin", state_home);
    } else if (home != NULL && home[0] != '\0') {
        snprintf(path, sizeof path, "%s/.local/state/tictactoe/eeprom.bin", home);
    } else {
        return NULL;
    }
    return path;
}

/* What root makes in a user's folder, under sudo, is for that user's next run. */
static void give_to_folders_owner(const char *path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    struct stat folder;
    if (geteuid() == 0 && stat(dirname(copy), &folder) == 0 && folder.st_uid != 0 &&
        lchown(path, folder.st_uid, folder.st_gid) != 0) {
        complain("%s now belongs to root: %s", path, strerror(errno));
    }
}

/* If this fails, opening the file says why. */
static void make_folders_for(const char *path)
{
    for (const char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (mkdir(folder, S_IRWXU) == 0) {
            give_to_folders_owner(folder);
        }
    }
}

/* Gives a new file the old one's owner, mode and name, if that is allowed. */
static bool takes_the_place(int descriptor, const char *path)
{
    struct stat old;
    return fstat(file.descriptor, &old) == 0 && fchown(descriptor, old.st_uid, old.st_gid) == 0 &&
           fchmod(descriptor, old.st_mode & ALLPERMS) == 0 && rename(path, file.path) == 0;
}

/* Returns 0 or an error number. */
static int write_cells(int descriptor)
{
    errno = ENOSPC; /* what a short write means */
    const bool is_written = pwrite(descriptor, eeprom_cells(), EEPROM_SIZE, 0) == EEPROM_SIZE;
    return is_written && fsync(descriptor) == 0 ? 0 : errno;
}

/* The new file is locked before it takes the name, so that the name is never without its lock. A
 * file that cannot be replaced, because it or its folder is someone else's, is written in place.
 * A trial stops short of either. Returns 0 or an error number. */
static int replace(bool is_trial)
{
    char temporary[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", file.path);
    const int descriptor = mkstemp(temporary);
    int error = 0;
    if (descriptor >= 0) {
        error = flock(descriptor, LOCK_EX) == 0 ? write_cells(descriptor) : errno;
        if (error == 0 && !is_trial && takes_the_place(descriptor, temporary)) {
            close(file.descriptor);
            file.descriptor = descriptor;
            return 0;
        }
        close(descriptor);
        unlink(temporary);
    }
    return error != 0 || is_trial ? error : write_cells(file.descriptor);
}

/* Returns whether it had to create the file. */
static bool open_and_lock(const char *path, struct stat *status)
{
    const bool is_new = stat(path, status) != 0;
    if (!is_new && !S_ISREG(status->st_mode)) {
        fail("the EEPROM file %s is not a regular file", path);
    }
    file.descriptor = claims_open(path, O_RDWR, "EEPROM file");
    if (file.descriptor < 0 && errno == EWOULDBLOCK) {
        fail("the EEPROM file %s is in use by another simulator; quit that one, or give this one "
             "its own with --eeprom FILE (under make, in SIM_FLAGS)",
             path);
    }
    if (file.descriptor < 0 || realpath(path, file.path) == NULL ||
        fstat(file.descriptor, status) != 0) {
        fail("cannot write the EEPROM file %s: %s", path, strerror(errno));
    }
    return is_new && status->st_size == 0;
}

static void load(const char *path, off_t size)
{
    if (size != EEPROM_SIZE) {
        fail("the EEPROM file %s has %lld bytes, not %d", path, (long long)size, EEPROM_SIZE);
    }
    if (read(file.descriptor, eeprom_cells(), EEPROM_SIZE) != EEPROM_SIZE) {
        fail("cannot read the EEPROM file %s: %s", path, strerror(errno));
    }
}

void eeprom_file_open(const char *path)
{
    if (path == NULL) {
        path = eeprom_file_default_path();
        if (path == NULL) {
            fail("neither XDG_STATE_HOME nor HOME is set; give --eeprom FILE");
        }
        make_folders_for(path);
    }
    struct stat status;
    const bool is_new = open_and_lock(path, &status);
    if (is_new) {
        give_to_folders_owner(file.path);
    } else {
        load(path, status.st_size);
    }
    const int error = replace(!is_new);
    if (error != 0) {
        if (is_new) {
            unlink(file.path);
        }
        fail("cannot write the EEPROM file %s: %s", path, strerror(error));
    }
    memcpy(file.saved, eeprom_cells(), EEPROM_SIZE);
    claims_add(file.path, "EEPROM file");
    file.is_open = true;
}

void eeprom_file_save(void)
{
    const bool has_changed = file.is_open && memcmp(file.saved, eeprom_cells(), EEPROM_SIZE) != 0;
    const int error = has_changed ? replace(false) : 0;
    if (error != 0 && !file.is_behind) {
        complain("cannot save the EEPROM file %s: %s", file.path, strerror(error));
    }
    file.is_behind = error != 0;
    if (file.is_behind) {
        file.retry_at = timeline_now() + RETRY_TIME;
    } else if (has_changed) {
        memcpy(file.saved, eeprom_cells(), EEPROM_SIZE);
    }
}

void eeprom_file_save_if_quiet(void)
{
    if (timeline_now() - eeprom_last_write() >= QUIET_TIME && timeline_now() >= file.retry_at) {
        eeprom_file_save();
    }
}

bool eeprom_file_is_behind(void)
{
    return file.is_behind;
}
