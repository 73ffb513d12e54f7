const words = (list: string): RegExp => new RegExp(`^(${list.trim().split(/\s+/).join('|')})$`);

/** Setting one of these changes what bash, the loader or a supported program does. */
const STEERS = words(`
  PATH IFS ENV CDPATH GLOBIGNORE GLOBSORT EXECIGNORE SHELLOPTS PS4 PWD OLDPWD TMPDIR BASH.*
  LD_.* DYLD_.* GCONV_PATH LOCPATH NLSPATH MALLOC_.* GLIBC_TUNABLES POSIX.* _POSIX.* GREP_.* AWK.*
  LS_.* QUOTING_STYLE BLOCK_?SIZE TIME_STYLE COLUMNS SIMPLE_BACKUP_SUFFIX VERSION_CONTROL`);

/** Bash gives these values of its own, which differ from one computer or moment to the next. */
const OF_BASH = words(`
  [-$!_] BASH.* SHELL SHELLOPTS SHLVL S?RANDOM SECONDS EPOCH.* LINENO PPID E?UID GROUPS HOST.*
  MACHTYPE OSTYPE OPT(IND|ERR) PS4 TERM PIPESTATUS DIRSTACK FUNCNAME HISTCMD COMP_.*`);

export const isPlainName = (name: string): boolean => /^[A-Za-z_]\w*$/.test(name);

export const maySet = (name: string): boolean =>
  isPlainName(name) && !STEERS.test(name) && !OF_BASH.test(name);

export const mayRead = (name: string): boolean =>
  (isPlainName(name) || /^(\d+|[?#@*])$/.test(name)) && !OF_BASH.test(name);
