#include "platform/bot/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { SNAKES_END, SUPERVISORS_END };
enum { CANNOT_RUN = 127, GRACE_MILLISECONDS = 500 };

typedef struct {
    int input[2];
    int output[2];
    int lifeline[2];
} Pipes;

/* ---- In the command's process ---- */

static _Noreturn void become_shell(const Pipes *pipes, const char *command) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(pipes->input[READ_END], STDIN_FILENO);
    dup2(pipes->output[WRITE_END], STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_RUN);
}

/* ---- In the supervisor's ---- */

static bool is_own_child(pid_t process) {
    siginfo_t ignored;
    return waitid(P_PID, (id_t)process, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* Returns whether there were any. */
static bool kill_children(void) {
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

/* Each process that has left the shell's group becomes the supervisor's child as its parent dies.
 * Returns the shell's wait status. */
static int kill_family(pid_t shell) {
    int status = 0;
    kill(-shell, SIGKILL);
    kill(shell, SIGKILL);
    waitpid(shell, &status, 0);
    while (kill_children()) {
    }
    return status;
}

/* The shell is left unreaped, so that the number of its group cannot pass to a stranger. */
static bool has_ended(pid_t shell) {
    for (;;) {
        siginfo_t ended = {0};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == shell) {
            return true;
        }
        if (ended.si_pid == 0) {
            return false;
        }
        waitpid(ended.si_pid, NULL, 0);
    }
}

/* Waits for the shell to end, for the lifeline to close, or for that many milliseconds. */
static void watch(pid_t shell, int child_news, int lifeline, int milliseconds) {
    enum { GLANCE = 10 };
    struct pollfd watched[] = {{lifeline, POLLIN}, {child_news, POLLIN}};
    bool is_timed = milliseconds >= 0;
    while (!has_ended(shell) && watched[0].revents == 0 && (!is_timed || milliseconds > 0)) {
        struct signalfd_siginfo news;
        poll(watched, 2, is_timed ? GLANCE : -1);
        milliseconds -= is_timed ? GLANCE : 0;
        while (read(child_news, &news, sizeof news) > 0) {
        }
    }
}

/* In a session of its own and with every signal blocked, it outlasts whatever ends Snake. */
static _Noreturn void become_supervisor(const Pipes *pipes, const char *command) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_NAME, "bot-supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    close(pipes->input[WRITE_END]);
    close(pipes->output[READ_END]);
    close(pipes->lifeline[SNAKES_END]);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    int child_news = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
    pid_t shell = child_news >= 0 ? fork() : -1;
    if (shell == 0) {
        become_shell(pipes, command);
    }
    /* It keeps the pipes open, so that Snake hears of an ending only here, with its cause. */
    close(STDOUT_FILENO);
    int status = W_EXITCODE(CANNOT_RUN, 0);
    if (shell > 0) {
        watch(shell, child_news, pipes->lifeline[SUPERVISORS_END], -1);
        watch(shell, child_news, -1, GRACE_MILLISECONDS);
        status = kill_family(shell);
    }
    send(pipes->lifeline[SUPERVISORS_END], &status, sizeof status, MSG_NOSIGNAL);
    _exit(0);
}

/* ---- In Snake's ---- */

static void close_once(int *file) {
    if (*file >= 0) {
        close(*file);
    }
    *file = -1;
}

bool supervisor_start(Supervised *process, const char *command) {
    Pipes pipes = {{-1, -1}, {-1, -1}, {-1, -1}};
    bool has_pipes =
        pipe2(pipes.input, O_CLOEXEC) == 0 && pipe2(pipes.output, O_CLOEXEC) == 0 &&
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, pipes.lifeline) == 0;
    pid_t supervisor = has_pipes ? fork() : -1;
    if (supervisor == 0) {
        become_supervisor(&pipes, command);
    }
    int error = errno;
    close_once(&pipes.output[WRITE_END]);
    close_once(&pipes.lifeline[SUPERVISORS_END]);
    *process = (Supervised){supervisor, pipes.input[WRITE_END], pipes.input[READ_END],
                            pipes.output[READ_END], pipes.lifeline[SNAKES_END]};
    if (supervisor < 0) {
        supervisor_finish(process);
        errno = error;
        return false;
    }
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    fcntl(process->output, F_SETFL, O_NONBLOCK);
    return true;
}

void supervisor_let_go(Supervised *process) {
    close_once(&process->input);
    close_once(&process->input_reader);
    close_once(&process->lifeline);
}

void supervisor_finish(Supervised *process) {
    supervisor_let_go(process);
    while (process->supervisor > 0 && waitpid(process->supervisor, NULL, 0) < 0 && errno == EINTR) {
    }
    close_once(&process->output);
    process->supervisor = -1;
}
