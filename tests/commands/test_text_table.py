from pipeline.commands.text_table import format_table


def test_numbers_are_right_aligned_and_control_characters_are_removed():
    rows = [[1, "a\x1b[0m", None], [200, None, 0.123456789]]
    assert list(format_table(["n", "text", "x"], rows, 80)) == [
        "  n   text           x",
        "──────────────────────",
        "  1   a [0m",
        "200           0.123457",
    ]


def test_the_widest_text_is_wrapped_by_display_width_and_numbers_are_not():
    rows = [[12345678, "two words", "ab"], [1, "考古学研究", "c"]]
    assert list(format_table(["id", "title", "k"], rows, 22)) == [
        "      id   title    k",
        "──────────────────────",
        "12345678   two      ab",
        "           words",
        "       1   考古学   c",
        "           研究",
    ]
