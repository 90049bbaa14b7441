#!/usr/bin/env python3
"""What each command prints and writes, and how it ends."""

import json
import random
import subprocess
import unittest

from cli_case import (
    CLI, ENDLESS, FULLBOARD, LOPSIDED, MARBLE, PLATFORMS, UNFINISHED, UNSOLVABLE, WIDE, CliCase,
)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def random_marble_levels(count):
    rand = random.Random(1)
    for _ in range(count):
        cells = list("RBO") + rand.choices("...#", k=22)
        rand.shuffle(cells)
        rows = ["#" + "".join(cells[i:i + 5]) + "#" for i in range(0, 25, 5)]
        yield "\n".join(["7 7", "#" * 7, *rows, "#" * 7, ""])


class Solve(CliCase):
    def test_readable(self):
        files = [self.write("a", MARBLE + UNSOLVABLE), "-", self.write("b", "1 1\n.\n")]
        result = self.cli(["solve", *files], PLATFORMS)
        self.assertEqual(
            result.stdout,
            "Level 1: 2 tilts\n  Moves: RD\n"
            "Level 2: No solution\n"
            "  Whenever the red marble reaches the hole, the blue one drops too\n"
            "Level 3: B wins in 4 moves\n  Moves: RLRL\n"
            "Level 4: 0 slides\n  Start: 0,0\n",
        )
        self.assertEqual(result.stderr, "")

    def test_judges(self):
        for judge, text, expected in [
            ("boj13459", MARBLE + UNSOLVABLE, "1\n0\n"),
            ("boj13460", MARBLE + UNSOLVABLE, "2\n-1\n"),
            ("boj15644", MARBLE + UNSOLVABLE, "2\nRD\n-1\n"),
            ("boj15653", WIDE, "1\n"),
            ("programmers92345", PLATFORMS, "4\n"),
            ("boj9944", FULLBOARD + "1 3\n.*.\n", "Case 1: 3\nCase 2: -1\n"),
            ("coil", "x=2&y=1&board=X.\n", "x=1&y=0&path=\n"),
        ]:
            self.assertEqual(self.cli(f"solve --judge {judge}", text).stdout, expected)

    def test_json(self):
        files = [self.write("a", MARBLE + UNSOLVABLE), self.write("b", PLATFORMS), "-"]
        self.assertEqual(
            self.cli(["solve", "--json", *files], "1 2\n*.\n").stdout,
            '{"puzzle":"marble","status":"solved","moves":2,"line":"RD"}\n'
            '{"puzzle":"marble","status":"unsolvable"}\n'
            '{"puzzle":"platforms","status":"solved","moves":4,"line":"RLRL","winner":"B"}\n'
            '{"puzzle":"fullboard","status":"solved","moves":0,"line":"","start":[0,1]}\n',
        )

    def test_many_levels_keep_their_order_on_any_number_of_threads(self):
        levels = list(random_marble_levels(50))
        alone = [self.cli("solve --json", "".join(levels[i:i + 10])).stdout
                 for i in range(0, 50, 10)]
        for threads in (1, 2, 7):
            result = self.cli(f"solve --json --threads {threads}", "".join(levels) * 700)
            self.assertTrue(result.stdout == "".join(alone) * 700, f"{threads} threads")

    def test_no_judge_answer_at_or_after_giving_up(self):
        # Enough easy levels come first for the hard one to be met in a shared round.
        text = PLATFORMS * 40 + ENDLESS + PLATFORMS * 40
        result = self.cli("solve --judge programmers92345 --time-limit 1", text, status=3)
        self.assertEqual(result.stdout, "4\n" * 40)
        self.assertEqual(result.stderr, "<stdin>:41: the search gave up at the time limit\n")

    def test_other_output_goes_on_after_giving_up(self):
        result = self.cli("solve --json --time-limit 0.5", ENDLESS + PLATFORMS, status=3)
        self.assertEqual(list(objects(result)[0]), ["puzzle", "status", "moves_at_least"])
        self.assertEqual(objects(result)[0]["status"], "gave-up")
        self.assertEqual(objects(result)[1]["moves"], 4)
        result = self.cli("solve --time-limit 0.05", ENDLESS, status=3)
        self.assertRegex(result.stdout, r"^Level 1: Gave up\n  At least \d+ moves?\n$")

    def test_a_winner_without_a_length_is_no_answer(self):
        def give_up_at(sign, option=""):
            for seconds in (0.1 * 2 ** n for n in range(10)):
                result = self.cli(f"solve --time-limit {seconds} {option}", LOPSIDED, status=3)
                if sign in result.stdout:
                    return result, seconds
            self.fail(f"there is no {sign}")

        result, _ = give_up_at("wins")
        self.assertRegex(result.stdout, r"^Level 1: B wins, in \d+ to \d+ moves\n$")
        result, seconds = give_up_at("winner", "--json")
        [found] = objects(result)
        self.assertLess(found.pop("moves_at_least"), found.pop("moves_at_most"))
        self.assertEqual(found, {"puzzle": "platforms", "status": "gave-up", "winner": "B"})
        command = f"solve --time-limit {seconds} --judge programmers92345"
        self.assertEqual(self.cli(command, LOPSIDED, status=3).stdout, "")

    def test_a_cover_that_is_not_proved_is_no_answer(self):
        # A cover of this board is found well before the proof ends, at no fixed time.
        text = "256 256\n" + ("." * 256 + "\n") * 256
        seconds = 0.02
        for _ in range(12):
            command = f"solve --time-limit {seconds}"
            result = self.cli(command, text, status=(0, 3))
            if "Found" in result.stdout:
                break
            seconds *= 0.4 if result.returncode == 0 else 2
        self.assertRegex(result.stdout, r"^Level 1: Found in \d+ slides, not proved fewest\n")
        self.assertEqual(result.returncode, 3)

        for option, unproved in [("--judge coil", ""),
                                 ("--json", '{"puzzle":"fullboard","status":"gave-up"}\n')]:
            result = self.cli(f"{command} {option}", text, status=(0, 3))
            self.assertEqual(result.stdout == unproved, result.returncode == 3)

    def test_memory_limit(self):
        rand = random.Random(1)
        cells = rand.choices(".........#", k=256 * 256)
        cells[0], cells[128], cells[-300] = "RBO"
        rows = ["".join(cells[i:i + 256]) for i in range(0, len(cells), 256)]
        text = "\n".join(["256 256", *rows, ""])
        self.assertIn("memory limit", self.cli("solve --memory-limit 1", text, status=3).stderr)


class Export(CliCase):
    def test_tidies_input(self):
        untidy = "\ufeff" + MARBLE.replace("\n", " \r\n")
        self.assertEqual(self.cli("export --judge boj13460", untidy).stdout, MARBLE)

    def test_converts_between_judges(self):
        query = self.cli("export --judge coil", FULLBOARD).stdout
        self.assertEqual(query, "x=3&y=2&board=X.....\n")
        self.assertEqual(self.cli("export --judge boj9944", query).stdout, FULLBOARD)

    def test_outside_the_limits(self):
        for output in ("", "--output out"):
            result = self.cli(f"export --judge boj13460 {output}", MARBLE + WIDE, status=1)
            self.assertRegex(result.stderr, r"^<stdin>:6: .*3×12\n.*--ignore-limits[^-]*$")
            self.assertEqual((result.stdout, self.files()), ("", []))
        for flag in ("--ignore-limits", "--force"):
            self.assertEqual(self.cli(f"export --judge boj13460 {flag}", WIDE).stdout, WIDE)

    def test_each_flag_allows_one_thing(self):
        command = "export --judge boj13460 --output out "
        self.cli(command, MARBLE)
        for flags, status, advice in [("", 1, ["--ignore-limits", "--replace"]),
                                      ("--replace", 1, ["--ignore-limits"]),
                                      ("--ignore-limits", 2, ["--replace"])]:
            message = self.cli(command + flags, WIDE, status=status).stderr
            self.assertEqual([word for word in message.split() if word[:2] == "--"], advice)
            self.assertEqual(self.read("out/001.in"), MARBLE)
        for flags in ("--replace --ignore-limits", "--force"):
            self.cli(command + flags, WIDE)
            self.assertEqual(self.read("out/001.in"), WIDE)

    def test_numbered_files_of_the_user_stay(self):
        self.write("13460.in", MARBLE)
        self.write("2024.out", "mine")
        for flag in ("", "--force"):
            message = self.cli(f"export --judge boj13460 --output . 13460.in {flag}").stderr
            self.assertIn("2 other numbered files stay: 2024.out, 13460.in\n", message)
            self.assertEqual(self.files(), ["001.in", "001.out", "13460.in", "2024.out"])

    def test_set_exported_over_itself(self):
        command = "export --judge boj9944 --output . --one-file 001.in 002.in"
        self.cli("export --judge boj9944 --output .", FULLBOARD * 2)
        self.assertIn("to remove: 002.in, 002.out\n", self.cli(command, status=2).stderr)
        # Where files can carry no checksum, a last line adds that they may have been edited.
        self.assertRegex(self.cli(command + " --replace").stderr,
                         "^Wrote 1 test to .\nReplaced 2 files: 001.in, 001.out\n"
                         "Removed 2 files of the earlier set: 002.in, 002.out\n"
                         "(4 of them had been edited or made elsewhere: .*\n)?$")
        self.assertEqual((self.files(), self.read("001.in")),
                         (["001.in", "001.out"], FULLBOARD * 2))

    def test_oj_layout(self):
        result = self.cli("export --judge boj15644 --output out", MARBLE + UNSOLVABLE)
        self.assertIn("judge them with checker/checker.c", result.stderr)
        self.assertEqual(self.files()[4:], ["out/checker/checker.c"])
        self.assertEqual(
            {name: self.read(name) for name in self.files()[:4]},
            {"out/001.in": MARBLE, "out/001.out": "2\nRD\n",
             "out/002.in": UNSOLVABLE, "out/002.out": "-1\n"},
        )

    def test_icpc_layout(self):
        self.cli("export --judge boj13460 --output out --layout icpc", MARBLE)
        self.assertEqual(
            self.files(), [f"out/data/secret/001.{end}" for end in ("ans", "desc", "in", "png")]
        )

    def test_one_file(self):
        self.cli("export --judge boj9944 --output out --one-file", FULLBOARD * 2)
        self.assertEqual(self.files(), ["out/001.in", "out/001.out"])
        self.assertEqual(self.read("out/001.out"), "Case 1: 3\nCase 2: 3\n")

    def test_overwrites_only_when_asked(self):
        for command, name in [("export --judge boj13460 --output out", "out/001.in"),
                              ("export --output a.gridwright", "a.gridwright")]:
            self.cli(command, MARBLE)
            before = self.read(name)
            self.assertIn("--replace", self.cli(command, UNSOLVABLE, status=2).stderr)
            self.assertEqual(self.read(name), before)
            self.cli(command + " --replace", UNSOLVABLE)
            self.assertIn("#RB.O#", self.read(name))

    def test_newer_document_is_left_alone(self):
        for text in ('{"format": "gridwright", "version": 2, "worlds": []}',
                     '{"levels": [{"puzzle": "new"}], "version": 7, "format": "gridwright"}'):
            self.write("new.gridwright", text)
            for flag in ("", "--replace", "--force"):
                result = self.cli(f"export --output new.gridwright {flag}", MARBLE, status=2)
                self.assertRegex(result.stderr, "^new.gridwright is from a newer[^-]*$")
                self.assertEqual(self.read("new.gridwright"), text)

    def test_writes_nothing_after_giving_up(self):
        command = "export --judge programmers92345 --output out --force --time-limit 0.5"
        self.assertRegex(self.cli(command, PLATFORMS + ENDLESS, status=3).stderr, "^<stdin>:2: ")
        self.assertEqual(self.files(), [])

    def test_document_keeps_any_puzzle_and_unfinished_levels(self):
        files = [self.write("a", UNFINISHED), self.write("b", PLATFORMS)]
        self.cli(["export", "--output", "all.gridwright", *files])
        self.assertEqual(len(json.loads(self.read("all.gridwright"))["levels"]), 2)
        self.cli("replay --level 2 --moves RLRL all.gridwright")

    def test_place_that_cannot_be_written(self):
        self.write("file", "")
        for command in ("export --judge boj13460 --output file/out",
                        "export --output file/a.gridwright", "render --output file/a.png"):
            self.assertIn("cannot be written", self.cli(command, MARBLE, status=2).stderr)


class Validate(CliCase):
    def test_passes_exact_input(self):
        result = self.cli("validate --judge boj13460", MARBLE)
        self.assertEqual(result.stdout, "<stdin> is valid input for BOJ 13460\n")

    def test_fails_anything_else(self):
        for text in ("", MARBLE[:-1], MARBLE + "\n", MARBLE * 2, WIDE, UNFINISHED, PLATFORMS):
            result = self.cli("validate --judge boj13460", text, status=1)
            self.assertRegex(result.stderr, r"^<stdin>:\d+: ")

    def test_checks_every_file_and_ends_with_the_worst(self):
        self.write("good", MARBLE)
        self.write("bad", WIDE)
        result = self.cli("validate --judge boj13460 missing bad good", status=2)
        self.assertRegex(result.stderr, r"^missing: .*\nbad:1: ")
        self.assertRegex(result.stdout, "^good ")


class SkipDamaged(CliCase):
    TEXT = MARBLE + "2 3\n*.\n...\n" + UNFINISHED + UNSOLVABLE

    def test_goes_on_with_the_sound_levels(self):
        self.assertEqual(self.cli("solve", self.TEXT, status=2).stdout, "")
        files = ["-", self.write("prose", "No level.\n"), self.write("other", FULLBOARD)]
        result = self.cli(["solve", "--skip-damaged", "--judge", "boj13460", *files], self.TEXT)
        self.assertEqual(result.stdout, "2\n-1\n")
        places = [line.split(" ")[0] for line in result.stderr.splitlines() if line[0] != " "]
        self.assertEqual(places, ["<stdin>:7:", "<stdin>:9:", "prose:1:", "other:1:"])

    def test_later_messages_keep_their_places(self):
        result = self.cli("export --skip-damaged --judge boj13460", self.TEXT + WIDE, status=1)
        self.assertRegex(result.stderr, "<stdin>:17: .* allows sides")

    def test_other_commands(self):
        self.write("prose", "No level.\n")
        for command in ["replay --level 1 --moves RD", "analyze --level 1",
                        "render --level 1 --output a.svg", "export --output a.gridwright",
                        "coverage --judge boj13460 prose -"]:
            self.cli(command, self.TEXT, status=2)
            self.assertIn("<stdin>:7:", self.cli(f"{command} --skip-damaged", self.TEXT).stderr)

    def test_fails_if_nothing_is_left_or_something_was_not_read(self):
        later = '{"format": "gridwright", "version": 2}'
        for files, text in [("", UNFINISHED), ("- missing", MARBLE),
                            ("", MARBLE + "1 3\n..\n" * 2000 + MARBLE),
                            ("- " + self.write("later", later), MARBLE)]:
            self.assertEqual(self.cli(f"solve --skip-damaged {files}", text, status=2).stdout, "")


class Replay(CliCase):
    def test_boards(self):
        self.assertEqual(
            self.cli(["replay", "--moves", "r, d"], MARBLE).stdout,
            "Start\n######\n#R.#B#\n##O###\n######\n\n"
            "1. Right\n######\n#.R#B#\n##O###\n######\n\n"
            "2. Down\n######\n#..#B#\n##O###\n######\n\n"
            "Solved: 2 tilts\n",
        )

    def test_two_players(self):
        self.assertRegex(
            self.cli("replay --moves RLRL", PLATFORMS).stdout,
            r"3. A: Right\n00AB0\n\n4. B: Left\n00@00\n\nGame over: B wins in 4 moves\n$",
        )

    def test_start(self):
        result = self.cli("replay --start 1,0 --moves RUL", FULLBOARD)
        self.assertIn("2. Up\n*.S\nooo\n", result.stdout)
        self.cli(["replay", "--start", "0,0", "--moves", ""], "1 1\n.\n")

    def test_takes_what_judges_expect(self):
        for judge, text in [("boj15644", MARBLE), ("coil", FULLBOARD)]:
            answer = self.cli(f"solve --judge {judge}", text).stdout
            self.assertIn("Solved", self.cli(["replay", "--moves", answer], text).stdout)
        self.assertIn("Solved", self.cli("replay --moves →↓", MARBLE).stdout)
        result = self.cli("replay --start 0,1 --moves x=0&y=1&path=RUL", FULLBOARD, status=2)
        self.assertIn("different starts", result.stderr)

    def test_fails(self):
        for arguments, text, words in [
            ("--moves R", MARBLE, "not solved"),
            ("--moves R", UNSOLVABLE, "blue drops"),
            ("--moves RR", MARBLE, "move 2 (R) is illegal"),
            ("--moves RDU", MARBLE, "already over"),
            ("--moves RL", PLATFORMS, "not over"),
            ("--moves R --start 0,0", FULLBOARD, "free cell"),
            ("--moves R --start 2,0", FULLBOARD, "outside the board"),
        ]:
            self.assertIn(words, self.cli(f"replay {arguments}", text, status=1).stderr)


class Analyze(CliCase):
    def test_best_move_first(self):
        self.assertEqual(
            self.cli("analyze --moves R", MARBLE).stdout,
            "Down: solves in 1 (D)\nLeft: solves in 3 (LRD)\n",
        )

    def test_json_names_the_winner_of_the_whole_game(self):
        self.assertEqual(
            objects(self.cli("analyze --json --moves R", PLATFORMS)),
            [{"puzzle": "platforms", "status": "solved", "moves": 3, "line": "LRL",
              "winner": "B", "move": "L"}],
        )

    def test_starts(self):
        self.assertEqual(
            [(o["move"], o["start"], o.get("line")) for o in
             objects(self.cli("analyze --json", "1 3\n...\n"))],
            [("start", [0, 0], "R"), ("start", [0, 1], None), ("start", [0, 2], "L")],
        )

    def test_finished_play_has_no_moves(self):
        self.assertEqual(self.cli("analyze --json --moves RD", MARBLE).stdout, "")

    def test_illegal_position(self):
        self.assertIn("illegal", self.cli("analyze --moves U", MARBLE, status=2).stderr)

    def test_giving_up(self):
        result = self.cli("analyze --json --time-limit 0.1", ENDLESS, status=3)
        self.assertEqual([o["status"] for o in objects(result)], ["gave-up"] * 4)


class Render(CliCase):
    def test_never_overwrites_its_input(self):
        self.write("level.svg", MARBLE)
        (self.folder / "link.png").symlink_to("level.svg")
        for names in ("level.svg ./level.svg", "link.png level.svg", "level.svg link.png"):
            self.assertIn("read from it", self.cli("render --output " + names, status=2).stderr)
        with open(self.folder / "level.svg", encoding="utf-8") as level:
            status = subprocess.call([CLI, "render", "--output", level.name], stdin=level)
        self.assertEqual((status, self.read("level.svg")), (2, MARBLE))

    def test_never_overwrites_another_kind_of_file(self):
        self.write("main.PY", "print(1)")
        (self.folder / "link.pdf").symlink_to("main.PY")
        for command in "render", "handout":
            refusal = self.cli(command + " --output link.pdf", ENDLESS, status=2)
            self.assertIn("“main.PY” is another kind of file", refusal.stderr)
        self.assertEqual(self.read("main.PY"), "print(1)")

    def test_replaces_a_file_whose_name_says_nothing(self):
        for number, name in enumerate(["old", "old.2026", "tmp.h8TkQw3xZa", "old.PNG"]):
            (self.folder / f"{number}.png").symlink_to(self.write(name, "old"))
            self.assertTrue(self.picture("", f"{number}.png").startswith(b"\x89PNG"))

    def picture(self, arguments, name, text=MARBLE):
        self.cli(f"render {arguments} --output {name}", text)
        return (self.folder / name).read_bytes()

    def test_formats(self):
        for name, magic in [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml"), ("a.pdf", b"%PDF")]:
            self.assertTrue(self.picture("", name).startswith(magic))

    def test_overlays_differ(self):
        choices = ["none", "path", "tree", "tree --depth 1", "what-if", "diagram",
                   "diagram --depth 1", "proof", "steps"]
        pictures = [self.picture(f"--overlay {choice}", "a.png") for choice in choices]
        self.assertEqual(len(set(pictures)), len(choices))
        self.assertEqual(self.picture("", "a.png"), pictures[1])

    def test_a_tree_is_drawn_with_what_was_proved_in_time(self):
        for overlay in ("tree", "diagram", "proof"):
            picture = self.picture(f"--overlay {overlay} --time-limit 0.05", "a.png", ENDLESS)
            self.assertTrue(picture.startswith(b"\x89PNG"))

    def test_unfinished_level_has_no_overlay(self):
        self.assertIn("no hole", self.cli("render --output a.png", UNFINISHED, status=2).stderr)
        self.picture("--overlay none", "a.png", UNFINISHED)

    def test_no_picture_of_an_unproved_path(self):
        self.cli("render --output a.png --time-limit 0.05", ENDLESS, status=3)
        self.assertEqual(self.files(), [])


if __name__ == "__main__":
    unittest.main()
