import gzip
import io
import json

import pytest
from puzzles import BLANK, MISTYPED, PUZZLE, SOLUTION

import ninefold

TABLE = f"name,puzzle,solution\nMónday,{PUZZLE},{SOLUTION}\nshort,{PUZZLE[1:]},\nx,{MISTYPED},\n"


def test_every_kind_of_source(tmp_path):
    path = tmp_path / "puzzles.gz"
    packed = gzip.compress(TABLE.encode())
    path.write_bytes(packed)
    for source in (path, packed, TABLE, io.StringIO(TABLE), io.BytesIO(packed)):
        first, damaged, last = ninefold.read(source)
        assert first == ninefold.Record(2, "Mónday", None, PUZZLE, (3, 3), SOLUTION)
        assert (damaged.puzzle, damaged.message[:7], last.puzzle) == (None, "line 3,", MISTYPED)


def test_text_is_never_opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("secret.txt", PUZZLE):
        (tmp_path / name).write_text(MISTYPED)
    assert ninefold.read(PUZZLE)[0].puzzle == PUZZLE
    for name in ("secret.txt", "absent.txt"):
        with pytest.raises(ValueError, match=r"to read a file, give Path\("):
            ninefold.read(name)


def test_notes_are_kept_apart_from_marks():
    (record,) = ninefold.read(json.dumps({"puzzle": PUZZLE, "notes": [[], [], [1]] + [[]] * 78}))
    assert (record.marks, record.notes[2], ninefold.hint(record).mistakes) == (None, (1,), ())


def test_records_are_puzzles_and_keep_their_faults():
    records = ninefold.read(TABLE)
    batch = ninefold.solve_batch(records)
    assert batch.status.tolist() == ["unique", "unreadable", "multiple"]
    assert batch.messages == {1: records[1].message}
    with pytest.raises(ValueError, match="line 3"):
        ninefold.solve(records[1])


def test_entries_and_marks_travel_with_a_record():
    (record,) = ninefold.read(f":0000:x:53+4{PUZZLE[3:]}:614::")
    assert (record.puzzle, record.entries[:4], record.marks[3]) == (PUZZLE, "..4.", (2,))
    assert [it.kind for it in ninefold.hint(record).mistake_details] == ["struck-out"]
    marks = [[digit] if index == 0 else list(range(1, 10)) for index, digit in enumerate([9] * 81)]
    (record,) = ninefold.read(json.dumps({"puzzle": BLANK, "marks": marks}))
    assert ninefold.solve(record).solution[0] == "9"


def test_options_settle_what_the_content_cannot():
    table = f"a,b\n{PUZZLE},{MISTYPED}\n"
    with pytest.raises(ValueError, match="column"):
        ninefold.read(table)
    assert [ninefold.read(table, column=it)[0].puzzle for it in ("b", 1)] == [MISTYPED, PUZZLE]
    assert len(ninefold.read(("." * 16 + "\n") * 16, format="line")) == 16
    assert ninefold.read("." * 36, box="3x2")[0].box == (3, 2)


def test_failures(tmp_path):
    with pytest.raises(FileNotFoundError):
        ninefold.read(tmp_path / "absent.txt")
    with pytest.raises(ValueError, match="binary"):
        ninefold.read(bytes(1000))
    with pytest.raises(ValueError, match="found int"):
        ninefold.read(0)
    cut_short = io.BytesIO(gzip.compress(TABLE.encode())[:-9])
    with gzip.open(cut_short) as file, pytest.raises(EOFError):
        ninefold.read(file)
    assert "found 80" in ninefold.read(PUZZLE[1:])[0].message


def test_another_encoding_warns_unless_it_is_named():
    table = f"puzzle,name\n{PUZZLE},Très\n".encode("cp1252")
    with pytest.warns(UnicodeWarning, match="encoding="):
        assert ninefold.read(table)[0].puzzle == PUZZLE
    assert ninefold.read(table, encoding="cp1252")[0].name == "Très"
