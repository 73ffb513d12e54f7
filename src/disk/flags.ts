/** The flags of `open`, as on Linux. */
export const FLAGS = {
  O_RDONLY: 0,
  O_WRONLY: 1,
  O_RDWR: 2,
  O_CREAT: 0o100,
  O_EXCL: 0o200,
  O_NOCTTY: 0o400,
  O_TRUNC: 0o1000,
  O_APPEND: 0o2000,
  O_NONBLOCK: 0o4000,
  O_DSYNC: 0o10000,
  O_DIRECTORY: 0o200000,
  O_NOFOLLOW: 0o400000,
  O_NOATIME: 0o1000000,
  O_SYNC: 0o4010000,
} as const;

export const canRead = (flags: number): boolean => (flags & 3) !== FLAGS.O_WRONLY;
export const canWrite = (flags: number): boolean => (flags & 3) !== FLAGS.O_RDONLY;

/** Node's `w`: create the file, or empty it. */
export const REPLACE = FLAGS.O_WRONLY | FLAGS.O_CREAT | FLAGS.O_TRUNC;
