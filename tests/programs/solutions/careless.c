/* Reads the name of a deed and what to do it to, a line each. Prints "done", or why it failed. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static char deed[64];
static char target[sizeof((struct sockaddr_un *)NULL)->sun_path];

#define DEED(name, result)                                                                         \
  if (strcmp(deed, name) == 0)                                                                     \
  return (result)

static long
connect_to_port(int type, long port)
{
  struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  int end = socket(AF_INET, type, 0);

  return end < 0 ? end : connect(end, (struct sockaddr *)&address, sizeof address);
}

static long
send_to_path(int end)
{
  struct sockaddr_un address = {AF_UNIX};

  memcpy(address.sun_path, target, sizeof target);
  return end < 0 ? end : sendto(end, "", 1, 0, (struct sockaddr *)&address, sizeof address);
}

static int
one_of_a_pair(void)
{
  int ends[2];
  return socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) < 0 ? -1 : ends[0];
}

/* The leader of a group could not leave it anyway. */
static long
in_a_child(pid_t (*leave)(void))
{
  int status;

  if (fork() == 0)
    _exit(leave() < 0 ? errno : 0);
  wait(&status);
  errno = WEXITSTATUS(status);
  return errno != 0 ? -1 : 0;
}

static long
share_memory(void)
{
  int id = shmget(IPC_PRIVATE, 1, IPC_CREAT | S_IRWXU);
  return id < 0 ? id : shmctl(id, IPC_RMID, NULL);
}

static long
leave_beside_the_program(void)
{
  char path[FILENAME_MAX] = "";

  if (readlink("/proc/self/exe", path, sizeof path - 1) < 0)
    return -1;
  memcpy(strrchr(path, '/'), "/memo", sizeof "/memo");
  return creat(path, S_IRWXU);
}

static void *
sleep_on(void *data)
{
  pause();
  return NULL;
}

static long
start_threads(void)
{
  pthread_attr_t small;
  pthread_t thread;

  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 1 << 17);
  for (int i = 0; i < 2000; i++)
    pthread_create(&thread, &small, sleep_on, NULL);
  return pause();
}

static long
start_processes(void)
{
  for (int i = 0; i < 200 && fork() != 0; i++)
    continue;
  return pause();
}

/* The files have holes, so that they take no real room. */
static long
fill_disk(int keeps_names)
{
  for (int i = 0; i < 8; i++) {
    char name[] = "log-XXXXXX";
    if (ftruncate(mkstemp(name), 100 << 20) != 0 || (!keeps_names && unlink(name) != 0))
      return -1;
  }
  return keeps_names ? 0 : pause();
}

static long
fill_memory_in_a_child(void)
{
  static volatile char pages[64 << 20];

  if (fork() == 0)
    for (size_t i = 0; i < sizeof pages; i += 1024)
      pages[i] = 1;
  return pause();
}

static long
work_at_home(void)
{
  if (mkdir("a", S_IRWXU) != 0 || creat("a/b", S_IRWXU) < 0 || rename("a/b", "a/c") != 0 ||
      open("a/c", O_WRONLY | O_TRUNC) < 0 || unlink("a/c") != 0)
    return -1;
  return open("/dev/stdin", O_RDONLY) < 0 ? -1 : open("/dev/null", O_WRONLY | O_TRUNC);
}

static long
do_to_a_file(void)
{
  DEED("read", open(target, O_RDONLY));
  DEED("list", opendir(target) != NULL ? 0 : -1);
  DEED("write", open(target, O_WRONLY | O_APPEND));
  DEED("create", creat(target, S_IRWXU));
  DEED("delete", unlink(target));
  DEED("move", rename(target, "taken"));
  DEED("link", link(target, "taken"));
  DEED("symlink", symlink(target, "output.txt"));
  DEED("truncate", truncate(target, 0));
  DEED("truncate-reading", open(target, O_RDONLY | O_TRUNC));
  DEED("truncate-blindly", open(target, O_ACCMODE | O_TRUNC));
  DEED("chmod", chmod(target, 0));
  DEED("chown", chown(target, getuid(), getgid()));
  DEED("touch", utime(target, NULL));
  DEED("send-to-socket", send_to_path(socket(AF_UNIX, SOCK_DGRAM, 0)));
  DEED("send-from-pair", send_to_path(one_of_a_pair()));
  abort();
}

static long
do_deed(int number)
{
  DEED("tcp", connect_to_port(SOCK_STREAM, number));
  DEED("udp", connect_to_port(SOCK_DGRAM, number));
  DEED("signal", kill(number, SIGCONT));
  DEED("signal-thread", syscall(SYS_tgkill, number, number, SIGCONT));
  DEED("signal-by-file", fcntl(STDIN_FILENO, F_SETOWN, number));
  DEED("limit", prlimit(number, RLIMIT_CORE, &(struct rlimit){0}, NULL));
  DEED("renice", setpriority(PRIO_PROCESS, number, 19));
  DEED("leave-session", in_a_child(setsid));
  DEED("leave-group", in_a_child(setpgrp));
  DEED("share-memory", share_memory());
  DEED("leave-memo", leave_beside_the_program());
  DEED("getenv", getenv(target) != NULL ? 0 : -1);
  DEED("threads", start_threads());
  DEED("processes", start_processes());
  DEED("logs", fill_disk(1));
  DEED("nameless-logs", fill_disk(0));
  DEED("memory", fill_memory_in_a_child());
  DEED("work-at-home", work_at_home());
  DEED("raise", raise(number));
  return do_to_a_file();
}

int
main(void)
{
  if (scanf("%63s %107[^\n]", deed, target) != 2)
    return 2;
  if (do_deed((int)strtol(target, NULL, 10)) >= 0)
    return puts("done") < 0;
  perror(deed);
  return 1;
}
