"""The figures of chapter 13."""

import math


def test_one_interval_underfits_and_the_best_class_has_three(open_widget):
    widget = open_widget("model-selection").type("m", "10000").type("k", "1")
    # The best single interval misses the target's pieces of length 0.16 and 0.1.
    assert widget.stat("approximation") == f"{0.15 + 0.7 * 0.26:.1%}"
    widget.press("Show the best")
    assert (widget.value("k"), widget.stat("approximation")) == ("3", "15%")


def test_the_full_penalty_underfits_a_small_sample(open_widget):
    widget = open_widget("srm")
    assert "chooses k = 3, and bounds" in widget.summary
    assert "chooses k = 1" in widget.type("m", "500").summary
    assert "chooses k = 3, with no guarantee" in widget.type("scale", "0.2").summary


def test_a_perfect_score_alone_and_as_the_best_of_twenty(open_widget):
    widget = open_widget("holdout")
    assert widget.stat("binomial") == "16.4%"
    widget.type("errors", "0").type("tried", "20")
    assert widget.stat("binomial") == f"{1 - 0.05**0.01:.2%}"
    assert widget.stat("best of 20") == f"{1 - 0.0025**0.01:.2%}"
    assert "m = 100" in widget.type("errors", "101").alert


def test_complexity_is_exact_for_few_points_and_has_an_interval_for_many(open_widget):
    widget = open_widget("rademacher").choose("family", "thresholds").type("m", "8")
    assert widget.stat("complexity, exact") == f"{467 / 1024:.3g}"
    assert widget.stat("Massart") == f"{math.sqrt(2 * math.log(9) / 8):.3g}"
    widget.choose("family", "10").type("m", "20")
    assert widget.stat("complexity, simulated") == "1"
    assert "95% interval" not in widget.summary
    assert "95% interval" in widget.type("m", "200").summary
