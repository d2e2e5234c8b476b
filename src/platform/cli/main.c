/* The desktop program: reads the command line, runs its command and reports a failure. */
#include "base/memory.h"
#include "platform/cli/commands.h"
#include "platform/cli/help.h"
#include "platform/desktop/streams.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

_Noreturn void memory_exhausted(void) {
    fflush(stdout);
    fputs("snake: there is not enough memory\n", stderr);
    _exit(STATUS_FAILED);
}

static Status run(CommandLine *line, Problem *problem) {
    static Status (*const COMMANDS[SUBCOMMAND_COUNT])(const CommandLine *, Problem *) = {
        [SUBCOMMAND_PLAY] = command_play,      [SUBCOMMAND_SIMULATE] = command_simulate,
        [SUBCOMMAND_REPLAY] = command_replay,  [SUBCOMMAND_VERIFY] = command_verify,
        [SUBCOMMAND_SHARE] = command_share,    [SUBCOMMAND_SCORES] = command_scores,
        [SUBCOMMAND_EXPORT] = command_export,  [SUBCOMMAND_IMPORT] = command_import,
        [SUBCOMMAND_CONTEST] = command_contest};
    if (line->wants_help) {
        Text help = {0};
        help_write(line->program, &help);
        fputs(text_string(&help), stdout);
        text_free(&help);
        return STATUS_DONE;
    }
    if (line->wants_version) {
        puts("snake " SNAKE_VERSION);
        return STATUS_DONE;
    }
    if (!command_line_settle(line, problem)) {
        return STATUS_MISUSED;
    }
    Problem remark;
    if (launch_is_overruled(&line->launch, &remark)) {
        fprintf(stderr, "%s: %s\n", line->program, remark.text);
    }
    if (line->repeated_bot_flag != NULL) {
        fprintf(stderr,
                "%s: --%s was given more than once, and only the last one plays; "
                "--bot with --bot2 lets two bots play\n",
                line->program, line->repeated_bot_flag);
    }
    return COMMANDS[line->command](line, problem);
}

int main(int count, char *arguments[]) {
    streams_reserve_standard();
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write, and does not kill us */
    CommandLine line;
    Problem problem;
    Status status = command_line_parse(&line, count, arguments, &problem) ? run(&line, &problem)
                                                                          : STATUS_MISUSED;
    if (status == STATUS_DONE && (fflush(stdout) == EOF || ferror(stdout))) {
        problem_set(&problem, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_DONE) {
        fprintf(stderr, "%s: %s\n", line.program, problem.text);
    }
    command_line_free(&line);
    return (int)status;
}
