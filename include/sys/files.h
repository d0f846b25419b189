/*
 * Whole files, read within a limit and written all or nothing.
 *
 * A read appends to `out`, and on failure leaves it as it was. Every failure also sets errno, so
 * that a caller can tell ENOENT (not there) and EFBIG (past the limit) from the rest.
 */
#ifndef SYS_FILES_H
#define SYS_FILES_H

#include "base/buffer.h"
#include "base/error.h"

/* Reads a regular file of at most `limit` bytes. Never blocks on a FIFO or a device. */
bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error);

/* As file_read, for a path that the user named: a pipe such as /dev/stdin is read to its end. */
bool file_read_named(const char *path, size_t limit, struct buffer *out, struct error *error);

/* As file_read, for `path` inside the work tree `root`; no part of it may be a symlink or "..". */
bool file_read_beneath(const char *root, const char *path, size_t limit, struct buffer *out,
                       struct error *error);

/*
 * The open behind file_read_beneath, for reading many files or large ones: `root` is an open
 * folder. Returns a descriptor of a regular file, which the caller closes, or -1.
 */
int file_open_beneath(int root, const char *path);

/* The same for a folder, which can then be the `root` of its own files. */
int file_open_folder_beneath(int root, const char *path);

enum write_flag {
    WRITE_PRIVATE = BIT(0),  /* for its owner alone; else the old file's mode, or the umask's */
    WRITE_PARENTS = BIT(1),  /* make missing folders, for their owner alone */
    WRITE_BACKUP = BIT(2),   /* keep the file that is replaced, as PATH + FILE_BACKUP_SUFFIX */
    WRITE_UNSYNCED = BIT(3), /* do not wait for the disk: for what can be made again */
};

#define FILE_BACKUP_SUFFIX ".prev"

/*
 * Replaces `path`, or what it links to, through a synced temporary file ".NAME.*.tmp" beside it.
 * After a failure or a crash the old file is whole. A device or a pipe that has a reader, such as
 * /dev/stdout, is written to instead. `flags` is a set of write_flag.
 */
bool file_write(const char *path, const void *bytes, size_t size, unsigned flags,
                struct error *error);

/* Moves a file within its file system, replacing `to`. */
bool file_rename(const char *from, const char *to, struct error *error);

/* Succeeds also if there was no such file. */
bool file_remove(const char *path, struct error *error);

enum file_kind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SYMLINK, FILE_SPECIAL };

struct file_info {
    enum file_kind kind;
    uint32_t owner;
    uint64_t size;
    int64_t modified_ns; /* since 1970 */
};

/* What is at `path`, after following symlinks. */
struct file_info file_inspect(const char *path);

/* As file_inspect, but a symlink is reported as one. */
struct file_info file_inspect_link(const char *path);

/* An advisory lock between processes or threads. A zeroed one is not held. */
struct file_lock {
    bool held;
    int fd;
};

/*
 * Locks `path`, making the file and its folders if need be, and waits up to `wait_ms` for another
 * holder; errno is then EWOULDBLOCK. The lock ends with the process, however that ends.
 */
bool file_lock(struct file_lock *lock, const char *path, int wait_ms, struct error *error);

void file_unlock(struct file_lock *lock);

#endif
