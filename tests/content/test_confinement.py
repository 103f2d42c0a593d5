"""No file runs code or leads the program to another file, in whatever locale it is opened."""

import json
import os
import re
import subprocess
import sys

from tests.content.kinds import Kind

WATCHED = """
import json, os, sys
from sinaiwar.cli import main
from sinaiwar.saves.autosave import Autosave
from sinaiwar.saves.game import open_game

seen = []
def watch(event, arguments):
    if event in ("open", "os.scandir", "os.listdir", "os.mkdir", "os.system", "subprocess.Popen"):
        seen.append(str(arguments[0]))
sys.addaudithook(watch)
sound, *others = sys.argv[1:]
statuses = [main(["check", file]) for file in [sound, *others]]
Autosave(open_game(sound)).write_whole()
print(json.dumps([statuses, seen]))
"""


def test_paths_and_tags_in_a_file_lead_nowhere(tmp_path, home):
    folder, bait = tmp_path / "יום כיפור حرب", tmp_path / "bait.yaml"
    folder.mkdir()
    bait.write_text(Kind("crisis", "scenario").sample(), encoding="utf-8")
    made = tmp_path / "bait-made"

    def naming(game, name, key, value):
        return re.sub(rf"(?m)^{key}: .*", f"{key}: {value}", Kind(game, name).sample())

    texts = [
        naming("crisis", "scenario", "scenario", "crisis/../../bait"),
        naming("crisis", "scenario", "title", f"!!python/object/apply:os.mkdir ['{made}']"),
        naming("crisis", "scenario", "title", "!include ../bait.yaml"),
    ]
    for path in (bait, "../bait.yaml", bait.with_suffix("")):
        texts += [
            naming("crisis", "save", "scenario", path),
            naming("crisis", "lesson", "lesson", path),
            naming("crisis", "map", "map", path),
            naming("crisis", "chart", "chart", path),
            naming("crisis", "counters", "counters", path),
            Kind("crisis", "scenario").sample().partition("\nset_up:")[0] + f"\nset_up_of: {path}",
        ]
    files = [folder / f"קובץ {n}.yaml" for n in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text, encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-c", WATCHED, *files]
    done = subprocess.run(command, env=os.environ | ascii_only, capture_output=True, check=True)
    statuses, seen = json.loads(done.stdout.splitlines()[-1])
    assert statuses == [0] + [2] * (len(files) - 1)
    assert b"no shipped scenario '../bait.yaml'" in done.stderr
    outside = [path for path in seen if "bait" in path and not path.startswith(str(home))]
    assert outside == [] and not made.exists()
    assert [path.parent for path in tmp_path.rglob("*-bait-*.yaml")] == [home / "autosaves"]
