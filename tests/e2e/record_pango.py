"""Writes tests/data/pango.jsonl: where Pango puts each character. It needs python3-gi, Pango and DejaVu Sans."""

import json
from pathlib import Path

import gi

gi.require_versions({"Pango": "1.0", "PangoCairo": "1.0"})
from gi.repository import Pango, PangoCairo

SIZE = 20
MIRRORED = str.maketrans("()[]<>«»", ")(][><»«")
CASES = [
    ("שלום עולם", 600),
    ("שלב 123 מתוך 456", 600),
    ("المستوى 123 من ٤٥٦ (Xbox)", 600),
    ("Play שלום עולם now", 600),
    ("אחת שתיים שלוש ארבע חמש שש שבע שמונה תשע עשר", 180),
    ("واحد اثنان ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة عشرة", 180),
    ("חרב (חדה) [+3] «נדיר», 12.5% נזק!", 600),
    ("Ada said: שלום, עולם! (twice)", 600),
    ("اضغط Start أو Left Bumper للمتابعة، ثم انتظر ۱۲ ثانية.", 220),
    ("לחץ Alt F4 או Left Shift כדי לצאת", 150),
    ("שורה 1\nLine two אב\nשורה שלישית.", 600),
]


def clusters_of(layout):
    """Each cluster's byte, baseline, left edge and direction. A line break counts as one."""
    at = layout.get_iter()
    for index, byte in enumerate(layout.get_text().encode()):
        if byte == ord("\n"):
            yield index, 0, 0, False
    while True:
        if run := at.get_run_readonly():
            left = at.get_cluster_extents()[1].x / Pango.SCALE
            yield at.get_index(), at.get_baseline(), left, run.item.analysis.level % 2 == 1
        if not at.next_cluster():
            return


def lines_of(text, width):
    """Each line's clusters from left to right, as their first character and their distance from the leftmost."""
    context = PangoCairo.FontMap.get_default().create_context()
    context.set_round_glyph_positions(False)
    layout, font = Pango.Layout.new(context), Pango.FontDescription.from_string(f"DejaVu Sans {SIZE}px")
    layout.set_font_description(font)
    layout.set_width(width * Pango.SCALE)
    layout.set_text(text, -1)
    lines, start = {}, 0
    for index, baseline, left, is_right_to_left in sorted(clusters_of(layout)):
        # Pango names a cluster that is read from the right by its last character.
        character = text.encode()[start if is_right_to_left else index :].decode()[0]
        start = index + len(text.encode()[index:].decode()[0].encode())
        if not character.isspace():
            lines.setdefault(baseline, []).append((left, character.translate(MIRRORED) if is_right_to_left else character))
    return [[(shown, round(left - min(line)[0], 1)) for left, shown in sorted(line)] for line in lines.values()]


if __name__ == "__main__":
    cases = [{"text": text, "size": SIZE, "width": width, "lines": lines_of(text, width)} for text, width in CASES]
    rows = [json.dumps(case, ensure_ascii=False) + "\n" for case in cases]
    (Path(__file__).parent.parent / "data/pango.jsonl").write_text("".join(rows), encoding="utf-8")
