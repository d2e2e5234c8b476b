/* The functions of platform/desktop/os.h that use Linux's own system calls. */
#include "model/snake_model.h"
#include "platform/desktop/os.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>

int64_t os_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_BOOTTIME, &time);
    return (int64_t)time.tv_sec * MICROSECONDS + time.tv_nsec / 1000;
}

void os_grow_pipe(int pipe, int bytes) {
    fcntl(pipe, F_SETPIPE_SZ, bytes);
}

void os_adopt_orphans(const char *name) {
    prctl(PR_SET_NAME, name);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

static bool is_own_child(pid_t process) {
    siginfo_t ignored;
    return waitid(P_PID, (id_t)process, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

bool os_kill_children(void) {
    bool has_killed = false;
    DIR *processes = opendir("/proc");
    if (processes == NULL) {
        return false;
    }
    for (struct dirent *entry = readdir(processes); entry != NULL; entry = readdir(processes)) {
        pid_t child = (pid_t)strtol(entry->d_name, NULL, 10);
        if (child > 0 && is_own_child(child) && kill(child, SIGKILL) == 0) {
            has_killed = waitpid(child, NULL, 0) == child;
        }
    }
    closedir(processes);
    return has_killed;
}

void os_die_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}
