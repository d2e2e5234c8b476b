#include "platform/bot/supervisor.h"

#include "platform/desktop/os.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { SNAKES_END, SUPERVISORS_END };
enum { CANNOT_RUN = 127, GRACE_MILLISECONDS = 500, CHECK_MILLISECONDS = 10 };

typedef struct {
    int input[2];
    int output[2];
    int errors[2]; /* or -1 */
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
    os_die_with_parent();
    dup2(pipes->input[READ_END], STDIN_FILENO);
    dup2(pipes->output[WRITE_END], STDOUT_FILENO);
    if (pipes->errors[WRITE_END] >= 0) {
        dup2(pipes->errors[WRITE_END], STDERR_FILENO);
    }
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_RUN);
}

/* ---- In the supervisor's process ---- */

/* Kills the shell's process group, and then any orphans that left the group and were adopted.
 * Returns the shell's wait status. */
static int kill_family(pid_t shell) {
    int status = 0;
    kill(-shell, SIGKILL);
    kill(shell, SIGKILL);
    waitpid(shell, &status, 0);
    while (os_kill_children()) {
    }
    return status;
}

/* The shell is left unreaped, so that no other process can be given the id of its group. */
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

static void interrupt_wait(int number) {
    (void)number;
}

/* SIGCHLD is unblocked only during the wait, so it cannot be missed just before it. */
static void wait_for_shell_or_snake(pid_t shell, int lifeline) {
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(lifeline, &readable);
    while (!has_ended(shell) &&
           pselect(lifeline + 1, &readable, NULL, NULL, NULL, &all_but_child) < 0 &&
           errno == EINTR) {
    }
}

static void give_time_to_exit(pid_t shell) {
    for (int left = GRACE_MILLISECONDS; left > 0 && !has_ended(shell); left -= CHECK_MILLISECONDS) {
        g_usleep(CHECK_MILLISECONDS * 1000UL);
    }
}

/* A supervisor never calls exec, so it must close Snake's own files itself. If it held another
 * bot's pipes, that bot would not notice when Snake lets go of it. */
static void close_snakes_files(const Pipes *pipes) {
    for (int file = STDERR_FILENO + 1; file < FD_SETSIZE; file++) {
        bool is_needed = file == pipes->input[READ_END] || file == pipes->output[WRITE_END] ||
                         file == pipes->errors[WRITE_END] ||
                         file == pipes->lifeline[SUPERVISORS_END];
        if (!is_needed && fcntl(file, F_GETFD) == FD_CLOEXEC) {
            close(file);
        }
    }
}

/* The supervisor has its own session and blocks every signal, so it survives whatever kills
 * Snake. */
static _Noreturn void become_supervisor(const Pipes *pipes, const char *command) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = interrupt_wait}, NULL);
    setsid();
    os_adopt_orphans("bot-supervisor");
    close_snakes_files(pipes);
    pid_t shell = fork();
    if (shell == 0) {
        become_shell(pipes, command);
    }
    /* The supervisor keeps the bot's pipes open, so Snake learns of an exit only from the
     * lifeline. */
    close(STDOUT_FILENO);
    int status = W_EXITCODE(CANNOT_RUN, 0);
    if (shell > 0) {
        wait_for_shell_or_snake(shell, pipes->lifeline[SUPERVISORS_END]);
        give_time_to_exit(shell);
        status = kill_family(shell);
    }
    send(pipes->lifeline[SUPERVISORS_END], &status, sizeof status, 0);
    _exit(0);
}

/* ---- In Snake's process ---- */

static void close_once(int *file) {
    if (*file >= 0) {
        close(*file);
    }
    *file = -1;
}

static bool close_on_exec(const int pair[2]) {
    return fcntl(pair[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(pair[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool open_pipes(Pipes *pipes, bool pipes_errors) {
    return pipe(pipes->input) == 0 && pipe(pipes->output) == 0 &&
           socketpair(AF_UNIX, SOCK_STREAM, 0, pipes->lifeline) == 0 &&
           close_on_exec(pipes->input) && close_on_exec(pipes->output) &&
           close_on_exec(pipes->lifeline) &&
           (!pipes_errors || (pipe(pipes->errors) == 0 && close_on_exec(pipes->errors)));
}

bool supervisor_start(Supervised *process, const char *command, bool pipes_errors) {
    Pipes pipes = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    pid_t supervisor = open_pipes(&pipes, pipes_errors) ? fork() : -1;
    if (supervisor == 0) {
        become_supervisor(&pipes, command);
    }
    int error = errno;
    close_once(&pipes.output[WRITE_END]);
    close_once(&pipes.errors[WRITE_END]);
    close_once(&pipes.lifeline[SUPERVISORS_END]);
    *process = (Supervised){supervisor,
                            pipes.input[WRITE_END],
                            pipes.input[READ_END],
                            pipes.output[READ_END],
                            pipes.errors[READ_END],
                            pipes.lifeline[SNAKES_END]};
    if (supervisor < 0) {
        supervisor_finish(process);
        errno = error;
        return false;
    }
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    fcntl(process->output, F_SETFL, O_NONBLOCK);
    fcntl(process->errors, F_SETFL, O_NONBLOCK);
    fcntl(process->lifeline, F_SETFL, O_NONBLOCK);
    return true;
}

void supervisor_let_go(Supervised *process) {
    close_once(&process->input);
    close_once(&process->input_reader);
    close_once(&process->lifeline);
}

void supervisor_wait(Supervised *process) {
    supervisor_let_go(process);
    while (process->supervisor > 0 && waitpid(process->supervisor, NULL, 0) < 0 && errno == EINTR) {
    }
    process->supervisor = -1;
}

void supervisor_finish(Supervised *process) {
    supervisor_wait(process);
    close_once(&process->output);
    close_once(&process->errors);
}
