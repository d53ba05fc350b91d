"""What is not judged runs natively, and no test that it starts gets past the gate."""

import os
import shutil
import unittest
from pathlib import Path

from gating import FAIL, INCONCLUSIVE, GateTest, regressions, shell
from harness import GRINDKIT, needs

TEST = """
    if (getenv("LOSE") || access("lose", F_OK) == 0) sink = malloc(7);
    for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
    puts(getenv("WORD") ? getenv("WORD") : "");
"""

HELPER = r"""
    #include <pthread.h>
    #include <spawn.h>
    #include <sys/syscall.h>
    char *arguments[] = {"demo", "a b", "", NULL}, *environment[] = {"WORD=kept", NULL};
    void *in_thread(void *unused) { execve("./demo", arguments, environment); }
    int main(int argc, char **argv) {
        int file = open("demo", O_RDONLY | O_CLOEXEC), folder = open(".", O_RDONLY | O_CLOEXEC);
        pthread_t thread;
        pid_t pid;
        posix_spawn(&pid, "./demo", NULL, NULL, arguments, environment);
        wait(NULL);
        if (!vfork()) _exit(syscall(SYS_execve, "demo", arguments, environment));
        wait(NULL);
        if (!fork()) _exit(syscall(SYS_execveat, folder, "demo", arguments, environment, 0));
        wait(NULL);
        if (!fork()) _exit(fexecve(file, arguments, environment));
        wait(NULL);
        pthread_create(&thread, NULL, in_thread, NULL);
        pause();
    }
"""

# Runs its arguments in a sandbox that gives ptrace the ANSWER.
SANDBOX = r"""
    #include <errno.h>
    #include <linux/filter.h>
    #include <linux/seccomp.h>
    #include <sys/prctl.h>
    #include <sys/syscall.h>
    int main(int argc, char **argv) {
        struct sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                     BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_ptrace, 0, 1),
                                     BPF_STMT(BPF_RET, ANSWER),
                                     BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
        if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
            prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, code}))
            return 9;
        execv(argv[1], argv + 1);
    }
"""

WHERE = "if grep -q vgpreload /proc/$$/maps; then echo valgrind; else echo native; fi"


class Tracer(GateTest):
    def setUp(self):
        super().setUp()
        self.build_main(TEST)

    def assert_judged(self, starts, *options, **keywords):
        """Returns the output of the recording."""
        output = self.record("--name=suite", "--reset", *options, **keywords).stdout
        self.assertEqual({name: program["starts"]
                          for name, program in self.entry()["programs"].items()}, {"demo": starts})
        lose = self.write("lose", "")
        report = self.check(FAIL, "--name=suite", *options, **keywords)
        self.assertEqual(regressions(report), [("leak", "main", 0, 7 * starts)])
        lose.unlink()
        return output

    def test_each_way_in_which_a_static_helper_starts_a_test(self):
        self.build(HELPER, "-static", "-pthread", "-D_GNU_SOURCE", name="helper")
        output = self.assert_judged(5, "--exclude=helper", **shell("env -i ./helper"))
        self.assertEqual(output.splitlines()[:5], ["[a b][]kept"] * 5)
        self.assertIn("not judged: helper (", output)

    @needs("perl", "make")
    def test_drivers_run_natively(self):
        self.write("Makefile", "all:\n\t@perl -e 'system q(./demo)'\n")
        output = self.assert_judged(3, **shell(
            f"{WHERE}; make -s; echo 1 | xargs ./demo; echo | sed 'e ./demo'; sh -c '{WHERE}'"))
        self.assertEqual((output.count("native\n"), output.count("valgrind\n")), (2, 0))

    def test_what_a_judged_program_starts_runs_natively_too(self):
        self.build_main(f'if (argc == 1) system("{WHERE}; ./demo 1"); else {TEST}')
        self.record()
        self.assertEqual(self.entry()["programs"]["demo"]["starts"], 2)
        self.assertIn("native\n[1]\n", self.check(FAIL, env={"LOSE": 1})["text"])

    def test_a_script_whose_interpreter_is_judged(self):
        self.write("inner", f"#!{self.folder}/demo -x y\n").chmod(0o755)
        many = " ".join(map(str, range(30000)))
        self.write("many", many)
        output = self.assert_judged(2, **shell("./inner a ./inner; ./demo $(cat many)"))
        self.assertEqual(output.splitlines()[:2], ["[-x y][./inner][a][./inner]",
                                                   "[" + many.replace(" ", "][") + "]"])

    def test_valgrind_follows_where_there_is_no_ptrace(self):
        suite = shell(f"{WHERE}; env -i ./demo")
        self.assertIn("valgrind\n", self.assert_judged(1, "--ptrace=no", **suite))
        for answer in "SECCOMP_RET_ERRNO|EPERM", "SECCOMP_RET_KILL_PROCESS":
            self.build(SANDBOX, f"-DANSWER={answer}", name="sandbox")
            self.write("lose", "")
            result = self.execute("./sandbox", GRINDKIT, "gate", "check", "--name=suite", "--",
                                  *suite["command"], status=FAIL)
            self.assertRegex(result.stdout, "^valgrind\n\nFAIL.*: 1 new leak")

    def test_signals_and_job_control(self):
        output = self.record(**shell("""
            trap 'echo caught' USR1; kill -USR1 $$
            sleep 100 & kill -STOP $!
            until grep -qi '^State:.t' /proc/$!/status; do :; done
            sleep 0.2; grep -ci '^State:.t' /proc/$!/status
            kill -CONT $!; kill $!; wait $!; echo $?
            timeout 0.1 sleep 100; echo $?; ./demo
        """)).stdout
        self.assertEqual(output.split()[:4], ["caught", "1", "143", "124"])

    def test_a_timeout_ends_what_is_traced(self):
        report = self.record("--timeout=1", status=INCONCLUSIVE, **shell("./demo; sleep 100"))
        self.assertIn("timed out after 1 second", report.stdout)

    def test_nothing_runs_on_without_its_tracer(self):
        self.record(status=INCONCLUSIVE, **shell(
            "./demo; kill -9 $(awk '/TracerPid/ {print $2}' /proc/$$/status); sleep 9; :>escaped"))
        self.assertFalse((self.folder / "escaped").exists())

    def test_a_test_whose_file_is_gone(self):
        result = self.record(status=INCONCLUSIVE, **shell(
            "./demo; cp demo gone; exec 7<gone; rm gone; /dev/fd/7"))
        self.assertIn("lost sight of gone", result.stdout)

    def test_programs_that_use_ptrace_themselves(self):
        self.build("""
            #include <sys/ptrace.h>
            int main(void) {
                int status;
                pid_t child = fork();
                if (!child) _exit(ptrace(PTRACE_TRACEME, 0, 0, 0) || raise(SIGSTOP));
                wait(&status);
                printf("stopped: %d\\n", WIFSTOPPED(status));
                fflush(stdout);
                ptrace(PTRACE_DETACH, child, 0, 0);
                wait(NULL);
                execl("./demo", "demo", NULL);
            }
        """, name="tracing")
        self.assertIn("stopped: 1",
                      self.assert_judged(1, "--exclude=tracing", **shell("./tracing")))
        self.assertIn("stopped: 1", self.record(**shell("./tracing; :")).stdout)

    def test_a_test_attaches_to_what_it_started(self):
        self.build("""
            #include <sys/ptrace.h>
            int main(void) {
                int pid;
                fscanf(popen("sh -c 'echo $$; exec sleep 100'; :", "r"), "%d", &pid);
                printf("attached: %d\\n", ptrace(PTRACE_SEIZE, pid, 0, 0) == 0);
                kill(pid, SIGTERM);
            }
        """)
        self.assertIn("attached: 1", self.record().stdout)

    def test_a_shell_whose_folder_is_gone(self):
        self.assert_judged(1, **shell("d=$PWD; mkdir gone; cd gone; rmdir ../gone; "
                                      "../../../../../../../../bin/true; cd $d; ./demo"))

    @needs("gdb")
    def test_a_debugger_works_and_is_named(self):
        suite = shell(
            "./demo; gdb -nx -batch -ex 'break main' -ex run -ex 'print argc' --args ./demo 1")
        output = self.record(status=INCONCLUSIVE, **suite)
        self.assertIn("$1 = 2", output.stdout)
        self.assertRegex(output.stdout, "(?s)gdb started .*--exclude='what gdb starts'")
        output = self.record("--exclude=what gdb starts", **suite)
        self.assertIn("$1 = 2", output.stdout)
        self.assertIn("not judged: what gdb starts", output.stdout)

    def test_a_sanitized_helper_works_and_is_named(self):
        self.build_main("", "-fsanitize=address", name="helper")
        output = self.record("--exclude=helper", **shell("./helper && ./demo")).stdout
        self.assertIn("not judged: helper and what it starts", output)
        self.assertEqual(self.entry()["status"], "exit status 0")

    def test_a_test_that_a_sanitized_helper_starts_is_not_passed(self):
        self.build_main("return system(argv[1]) != 0;", "-fsanitize=address", name="helper")
        for command in "./demo", "cd /; env -i $OLDPWD/demo", "(sleep 0.2; ./demo) &":
            with self.subTest(command):
                result = self.record("--exclude=helper", status=INCONCLUSIVE,
                                     **shell(f"./demo; ./helper '{command}'"))
                self.assertIn("helper started ", result.stdout)
        yama = Path("/proc/sys/kernel/yama/ptrace_scope")
        if not os.geteuid() or not yama.exists() or yama.read_text() == "0\n":
            self.record("--exclude=helper", **shell("./demo && ./helper 'ls demo'"))
            self.assertEqual(self.entry()["status"], "exit status 0")


@unittest.skipUnless(os.geteuid() == 0, "only root can change its user")
class Users(GateTest):
    def setUp(self):
        super().setUp()
        self.build_main(TEST)
        self.build_main('printf("user %d\\n", geteuid());\n'
                        'if (argc > 1) { setuid(12345); execl("./demo", "demo", NULL); }',
                        name="helper")
        self.folder.chmod(0o777)

    def test_a_test_that_another_user_starts_is_not_passed(self):
        result = self.record("--exclude=helper", status=INCONCLUSIVE, **shell("./demo; ./helper 1"))
        self.assertIn("the gate lost sight of", result.stdout)

    def test_a_test_that_a_setuid_helper_starts_is_not_passed(self):
        self.build_main('if (*argv[1] == \'w\') return system("./demo");\n'
                        'if (*argv[1] == \'e\' || !fork()) execl("./demo", "demo", NULL);',
                        name="helper")
        shutil.chown(self.folder / "helper", 12345)
        (self.folder / "helper").chmod(0o4755)
        if self.execute("test", "-x", GRINDKIT, user=54321, status=None).returncode:
            self.skipTest("other users cannot read the build")
        for way in "wait", "exec", "abandon":
            with self.subTest(way):
                result = self.record("--exclude=helper", status=INCONCLUSIVE, user=54321,
                                     **shell(f"./demo; ./helper {way}"))
                self.assertIn("helper is privileged, and started a program", result.stdout)
        self.record("--exclude=helper", "--exclude=what helper starts", user=54321,
                    **shell("./demo; ./helper exec"))

    def test_a_setuid_helper_gets_its_privileges(self):
        shutil.chown(self.folder / "helper", 12345)
        (self.folder / "helper").chmod(0o4755)
        suite = shell("./helper; ./demo")
        native = self.execute("./helper").stdout
        self.assertTrue(self.record("--exclude=helper", **suite).stdout.startswith(native))
        if self.execute("test", "-x", GRINDKIT, user=54321, status=None).returncode:
            self.skipTest("other users cannot read the build")
        output = self.record("--baseline=own.json", "--exclude=helper", user=54321, **suite).stdout
        self.assertTrue(output.startswith(self.execute("./helper", user=54321).stdout), output)
        self.assertIn("not judged: helper and what it starts", output)
