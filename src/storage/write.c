#include "storage/write.h"

#include "base/memory.h"
#include "storage/room.h"

#include <stdlib.h>

/* The settings and a --record file are in folders of their own, which have their own locks. */
static bool run_under_lock(Job *job) {
    Write *write = (Write *)job;
    FileKind kind = write->file.kind;
    bool has_own_folder = kind == FILE_SETTINGS || kind == FILE_RECORDING;
    int lock = host_lock(write->host, (File){has_own_folder ? kind : FILE_SCORES});
    bool is_done = write->type->run(write);
    host_unlock(write->host, lock);
    write->result.has_failed |= !is_done;
    return write->type->is_awaited || write->is_owed || write->result.has_failed ||
           write->result.notice_count > 0 || write->result.has_cost_replays;
}

Write *write_new(const WriteType *type, File file) {
    Write *write = memory_new(type->size > 0 ? type->size : sizeof *write);
    write->job.run = run_under_lock;
    write->type = type;
    text_add(&write->name, span_of(file.name != NULL ? file.name : ""));
    write->file = (File){file.kind, text_string(&write->name)};
    return write;
}

void write_free(Write *write) {
    if (write->type->release != NULL) {
        write->type->release(write);
    }
    text_free(&write->text);
    text_free(&write->name);
    free(write);
}

void write_absorb_lines(Write *write, const Write *earlier) {
    Text lines = {0};
    text_add(&lines, text_span(&earlier->text));
    text_add(&lines, text_span(&write->text));
    text_free(&write->text);
    write->text = lines;
    write->is_quiet &= earlier->is_quiet;
}

bool write_reject(Write *write, File file, Problem fault, Span rescued) {
    Text new_name = {0};
    Problem message = fault;
    bool is_damaged = !fault.is_newer_format && !fault.is_temporary;
    bool is_moved = is_damaged && host_set_aside(write->host, file, &new_name);
    if (is_moved) {
        problem_extend(&message, "%s. It was set aside as %s.", PROBLEM_SO_FAR,
                       text_string(&new_name));
    } else if (fault.is_newer_format) {
        problem_extend(&message, "%s. It is left as it is, and nothing is saved to it.",
                       PROBLEM_SO_FAR);
        write->result.is_blocked = true;
    } else {
        problem_extend(&message, "%s. It is left as it is, and Snake will try again.",
                       PROBLEM_SO_FAR);
        write->result.must_wait = message.is_temporary = true;
    }
    /* If this fails, the rescued lines are still in the file that was set aside. */
    if (is_moved && rescued.length > 0) {
        host_write(write->host, file, rescued, &fault);
    }
    if (write->result.notice_count < MAX_FILE_NOTICES) {
        write->result.notices[write->result.notice_count++] = (FileNotice){file.kind, message};
    }
    text_free(&new_name);
    return is_moved;
}

bool write_load(Write *write, StoredFile stored) {
    Problem fault;
    if (stored_file_read(write->host, stored, &fault) != READ_FAILED) {
        return true;
    }
    Text rescued = {0};
    if (stored.format != NULL) {
        stored.format(stored.value, &rescued);
    }
    bool is_set_aside = write_reject(write, stored.file, fault, text_span(&rescued));
    text_free(&rescued);
    return is_set_aside;
}

/* An awaited write imports a file that the player still has elsewhere, so no replay is deleted for
 * it. */
static bool write_making_room(Write *write, File file, Span contents) {
    if (write->type->is_awaited || write->has_wasted_replays) {
        return false;
    }
    RoomResult room = room_make_for(write->host, file, contents, write->file.name);
    write->result.has_cost_replays |= room.has_cost_replays;
    write->result.has_wasted_replays |= room.has_cost_replays && !room.is_written;
    return room.is_written;
}

bool write_file(Write *write, File file, Span contents) {
    Problem failure;
    bool is_written = host_write(write->host, file, contents, &failure) ||
                      (failure.is_out_of_room && write_making_room(write, file, contents));
    if (!is_written) {
        write->result.failure = failure;
        stored_file_blame(write->host, file, true, &write->result.failure);
    }
    return is_written;
}

bool write_value(Write *write, StoredFile stored) {
    Text text = {0};
    stored.format(stored.value, &text);
    bool is_written = write_file(write, stored.file, text_span(&text));
    text_free(&text);
    return is_written;
}

bool write_lines(Write *write, StoredFile stored) {
    if (!write_load(write, stored)) {
        return true;
    }
    stored.apply(text_span(&write->text), stored.value);
    return write_value(write, stored);
}
