"""The widgets of chapter 1."""

import re


def test_guess_the_rule_scores_a_guess_by_area(open_widget):
    widget = open_widget("guess-the-rule")
    assert widget.stat("True error") == "?"
    widget.keys("corner 1", "ArrowLeft")
    assert "sizes 34 to 65" in widget.summary
    widget.press("Reveal the rule")
    left, right, bottom, top = map(int, re.findall(r"\d+", widget.summary)[:4])
    # Ten units short on one side leaves a band of that width.
    widget.type("corners", f"{left + 10},{bottom} {right},{top}")
    assert widget.stat("True error") == f"{(top - bottom) / 10:g}%"
    widget.type("corners", f"{left},{top} {right},{bottom}")
    assert (widget.stat("Training error"), widget.stat("True error")) == ("0%", "0%")
    widget.press("Play a new rule")
    assert widget.stat("True error") == "?"


def test_more_examples_help_only_the_rectangle(open_widget):
    widget = open_widget("training-vs-true").type("m", 500)
    assert "memoriser has training error 0% and true error 50%" in widget.summary
    # Each of the four sides leaves about 1/m.
    assert "averages 0.8%" in widget.summary


def test_no_guess_beats_a_half_until_the_class_is_restricted(open_widget):
    widget = open_widget("every-rule")
    assert "12 of 24" in widget.press("Size 5").summary
    assert "3 of 6" in widget.choose("target", "interval").summary
    assert "1 of 6" in widget.press("Size 5").summary


def test_the_focus_stays_when_the_pebbles_run_out(open_widget):
    widget = open_widget("guess-the-rule").type("m", 195)
    widget.keys("Try more pebbles", "Enter", "Enter")
    assert widget.value("m") == "200"
    assert widget.root.locator(":focus").all_inner_texts() == ["No more pebbles"]
