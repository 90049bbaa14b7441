/* Landlock decides which files can be opened; see userspace-api/landlock in the kernel's
 * documentation. A seccomp filter closes every other door, and assumes no more of Landlock than its
 * first version. Both list what is allowed, so what a later kernel adds stays closed. */
#include "gw-sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

struct GwSandbox {
  int ruleset;
  guint64 handled; /* the rights to files that this kernel knows */
};

/* Landlock's rights and scopes that Debian 12's headers lack. */
enum {
  FS_TRUNCATE = 1 << 14,
  FS_IOCTL_DEV = 1 << 15,
  FS_RESOLVE_UNIX = 1 << 16,
  NET_TCP = 1 << 0 | 1 << 1, /* to bind and to connect */
  NET_UDP = 1 << 2 | 1 << 3,
  SCOPE_ABSTRACT_UNIX_SOCKET = 1 << 0,
  SCOPE_SIGNAL = 1 << 1,
};

/* struct landlock_ruleset_attr. An older kernel takes it if the fields that it lacks are zero. */
typedef struct {
  guint64 fs;
  guint64 net;
  guint64 scoped;
} Handled;

/* What each version of Landlock adds to what it can deny. */
static const Handled added_in[] = {
    [1] = {.fs = 2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1},
    [2] = {.fs = LANDLOCK_ACCESS_FS_REFER},
    [3] = {.fs = FS_TRUNCATE},
    [4] = {.net = NET_TCP},
    [5] = {.fs = FS_IOCTL_DEV},
    [6] = {.scoped = SCOPE_ABSTRACT_UNIX_SOCKET | SCOPE_SIGNAL},
    [9] = {.fs = FS_RESOLVE_UNIX},
    [10] = {.net = NET_UDP},
};

#define TO_READ                                                                                    \
  (LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE)

/* Not to make symbolic links or pipes, since Gridwright reads the folder afterwards. */
#define TO_CHANGE                                                                                  \
  (TO_READ | LANDLOCK_ACCESS_FS_WRITE_FILE | FS_TRUNCATE | LANDLOCK_ACCESS_FS_REFER |              \
   LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |    \
   LANDLOCK_ACCESS_FS_REMOVE_DIR)

#define OF_A_FILE                                                                                  \
  (LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_WRITE_FILE)

/* Calls that Landlock rules on, that only tell, or that concern the caller alone. */
static const char allowed[] =
    /* Files, by name and by descriptor. */
    "access chdir close close_range copy_file_range creat dup dup2 dup3 faccessat faccessat2 "
    "fadvise64 fchdir fdatasync flock fstat fstat64 fstatat64 fstatfs fstatfs64 fsync ftruncate "
    "ftruncate64 getcwd getdents getdents64 link linkat _llseek lseek lstat lstat64 mkdir mkdirat "
    "newfstatat pread64 preadv preadv2 pwrite64 pwritev pwritev2 read readlink readlinkat readv "
    "rename renameat renameat2 rmdir sendfile sendfile64 splice stat stat64 statfs statfs64 statx "
    "symlink symlinkat umask unlink unlinkat write writev "
    /* Pipes and socket pairs, and waiting for them. */
    "epoll_create epoll_create1 epoll_ctl epoll_pwait epoll_pwait2 epoll_wait eventfd eventfd2 "
    "getsockname getsockopt _newselect pipe pipe2 poll ppoll ppoll_time64 pselect6 "
    "pselect6_time64 recvfrom recvmsg select sendto shutdown "
    /* Memory. */
    "brk cacheflush madvise membarrier mincore mmap mmap2 mprotect mremap msync munmap "
    /* Threads and children. */
    "arch_prctl execve execveat exit exit_group fork futex futex_time64 rseq sched_yield "
    "set_robust_list set_thread_area set_tid_address set_tls setrlimit vfork wait4 waitid "
    /* Receiving signals. */
    "pause restart_syscall rt_sigaction rt_sigpending rt_sigprocmask rt_sigreturn rt_sigsuspend "
    "rt_sigtimedwait sigaltstack sigreturn "
    /* Time. */
    "alarm clock_getres clock_getres_time64 clock_gettime clock_gettime64 clock_nanosleep "
    "clock_nanosleep_time64 getitimer gettimeofday nanosleep setitimer time timer_create "
    "timer_delete timer_gettime timer_settime timerfd_create timerfd_gettime timerfd_settime times "
    /* Facts about the process and the machine. */
    "capget getcpu getegid getegid32 geteuid geteuid32 getgid getgid32 getgroups getgroups32 "
    "getpgid getpgrp getpid getppid getpriority getrandom getresgid getresuid getrlimit getrusage "
    "getsid gettid getuid getuid32 sched_get_priority_max sched_get_priority_min "
    "sched_getaffinity sched_getparam sched_getscheduler sysinfo ugetrlimit uname";

/* These fail with "Operation not permitted". Any other call seems not to exist, which makes a
 * library try an older one. */
static const char refused[] =
    "chmod chown fchmod fchmodat fchown fchownat fremovexattr fsetxattr lchown lremovexattr "
    "lsetxattr mknod mknodat ptrace removexattr setpgid setsid setxattr socket truncate utimensat";

/* Stands for the confined process's number until it has one. No process has so high a number. */
#define OWN_PID 0x7ea5c0de
#define WHOLE G_MAXUINT32
#define SOCKET_TYPE 0xf

/* Calls that are allowed if an argument, under a mask, has a value. */
static const struct {
  const char *name;
  guint argument;
  guint32 mask;
  guint32 value;
} allowed_if[] = {
    /* Before version 3, Landlock misses a truncation by an opening that is not for writing. */
    {"open", 1, O_TRUNC, 0},
    {"open", 1, O_ACCMODE, O_WRONLY},
    {"open", 1, O_ACCMODE, O_RDWR},
    {"openat", 2, O_TRUNC, 0},
    {"openat", 2, O_ACCMODE, O_WRONLY},
    {"openat", 2, O_ACCMODE, O_RDWR},
    /* Not F_SETOWN, which aims signals, and no request that changes a file's attributes. */
    {"fcntl", 1, ~3U, F_DUPFD}, /* and F_GETFD, F_SETFD and F_GETFL */
    {"fcntl", 1, WHOLE, F_SETFL},
    {"fcntl", 1, WHOLE, F_DUPFD_CLOEXEC},
    {"ioctl", 1, WHOLE, TCGETS},
    {"ioctl", 1, WHOLE, FIONREAD},
    {"ioctl", 1, WHOLE, FIONBIO},
    {"ioctl", 1, WHOLE, FIOCLEX},
    {"ioctl", 1, WHOLE, FIONCLEX},
    /* Such a pair is only a pipe, while one for datagrams could send to any address. */
    {"socketpair", 1, SOCKET_TYPE, SOCK_STREAM},
    {"socketpair", 1, SOCKET_TYPE, SOCK_SEQPACKET},
    {"clone", 0, CLONE_NEWUSER | CLONE_PARENT, 0},
    {"prctl", 0, WHOLE, PR_SET_NAME},
    {"prctl", 0, WHOLE, PR_GET_NAME},
    {"prlimit64", 0, WHOLE, 0},
    {"sched_setaffinity", 0, WHOLE, 0},
};

/* Made once, since that takes longer than a run. */
static struct sock_filter instructions[BPF_MAXINSNS];
static struct sock_fprog filter = {.filter = instructions};

/* A call that this architecture lacks is passed over. A rule that fails leaves its call closed. */
static void
add_rules(scmp_filter_ctx context, guint32 action, const char *names,
          const struct scmp_arg_cmp *condition)
{
  g_auto(GStrv) list = g_strsplit(names, " ", 0);

  for (char **name = list; *name != NULL; name++) {
    int number = seccomp_syscall_resolve_name(*name);
    if (number >= 0)
      seccomp_rule_add_array(context, action, number, condition != NULL, condition);
  }
}

static gpointer
make_filter(gpointer data)
{
  scmp_filter_ctx context = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
  int ends[2];

  /* A binary tree, since the kernel runs the filter on every call's number as it loads it. */
  seccomp_attr_set(context, SCMP_FLTATR_CTL_OPTIMIZE, 2);
  add_rules(context, SCMP_ACT_ALLOW, allowed, NULL);
  add_rules(context, SCMP_ACT_ERRNO(EPERM), refused, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(allowed_if); i++)
    add_rules(context, SCMP_ACT_ALLOW, allowed_if[i].name,
              &SCMP_CMP(allowed_if[i].argument, SCMP_CMP_MASKED_EQ, allowed_if[i].mask,
                        allowed_if[i].value));
  add_rules(context, SCMP_ACT_ALLOW, "kill tgkill", &SCMP_A0(SCMP_CMP_EQ, OWN_PID));
  add_rules(context, SCMP_ACT_ERRNO(EPERM), "kill tgkill", &SCMP_A0(SCMP_CMP_NE, OWN_PID));
  /* It could fill the disk at one stroke. Linkers do without it on this answer. */
  add_rules(context, SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate", NULL);

  if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) == 0) {
    gssize length = seccomp_export_bpf(context, ends[1]) == 0
                        ? read(ends[0], instructions, sizeof instructions)
                        : 0;
    filter.len = MAX(length, 0) / sizeof *instructions;
    close(ends[0]);
    close(ends[1]);
  }
  seccomp_release(context);
  return NULL;
}

static long
landlock_version(void)
{
  return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

gboolean
gw_sandbox_is_available(void)
{
  static GOnce once = G_ONCE_INIT;

  g_once(&once, make_filter, NULL);
  return landlock_version() > 0 && prctl(PR_GET_SECCOMP) >= 0 && filter.len > 0;
}

/* A path that is not there needs no rule. */
static gboolean
allow(const GwSandbox *sandbox, const char *path, guint64 rights)
{
  struct landlock_path_beneath_attr rule = {rights & sandbox->handled,
                                            open(path, O_PATH | O_CLOEXEC)};
  struct stat status;

  if (rule.parent_fd < 0)
    return errno == ENOENT || errno == ENOTDIR || errno == EACCES;
  if (fstat(rule.parent_fd, &status) != 0 || !S_ISDIR(status.st_mode))
    rule.allowed_access &= OF_A_FILE;

  long result =
      syscall(SYS_landlock_add_rule, sandbox->ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  close(rule.parent_fd);
  return result == 0;
}

GwSandbox *
gw_sandbox_new(const char *folder, const char *const *readable, GError **error)
{
  g_return_val_if_fail(gw_sandbox_is_available(), NULL);

  g_autoptr(GwSandbox) sandbox = g_new(GwSandbox, 1);
  Handled handled = {0};

  for (long i = MIN(landlock_version(), (long)G_N_ELEMENTS(added_in) - 1); i > 0; i--)
    handled = (Handled){handled.fs | added_in[i].fs, handled.net | added_in[i].net,
                        handled.scoped | added_in[i].scoped};
  sandbox->handled = handled.fs;
  sandbox->ruleset = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);

  gboolean is_made = sandbox->ruleset >= 0 && allow(sandbox, folder, TO_CHANGE) &&
                     allow(sandbox, "/dev/null", OF_A_FILE);
  for (; is_made && *readable != NULL; readable++)
    is_made = allow(sandbox, *readable, TO_READ);
  if (is_made)
    return g_steal_pointer(&sandbox);

  int cause = errno;
  g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause),
              _("The program could not be confined: %s"), g_strerror(cause));
  return NULL;
}

gboolean
gw_sandbox_enter(const GwSandbox *sandbox)
{
  struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
  struct __user_cap_data_struct no_capabilities[_LINUX_CAPABILITY_U32S_3] = {0};

  /* This changes only the child's copy. */
  for (int i = 0; i < filter.len; i++)
    if (instructions[i].k == OWN_PID)
      instructions[i].k = getpid();

  /* The rest of /proc would show other processes' command lines. */
  return allow(sandbox, "/proc/self", TO_READ) && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_capset, &header, no_capabilities) == 0 &&
         syscall(SYS_landlock_restrict_self, sandbox->ruleset, 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

void
gw_sandbox_free(GwSandbox *sandbox)
{
  if (sandbox->ruleset >= 0)
    close(sandbox->ruleset);
  g_free(sandbox);
}
