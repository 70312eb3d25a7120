"""The widgets of "Learning from mistakes"."""


def test_the_adversary_and_the_reader_can_both_fool_elimination(open_widget):
    widget = open_widget("mistake-race").choose("sequence", "adversary").type("n", 30)
    assert (widget.stat("elimination"), widget.stat("Winnow")) == ("28", "0")
    widget.choose("sequence", "own").type("rows", "1101")
    assert widget.stat("elimination") == "1"
    widget.press("Add a row").flip(1, 3)
    assert widget.stat("elimination") == "2"


def test_the_perceptron_attains_its_bound_on_two_unit_vectors(open_widget):
    widget = open_widget("perceptron").type("positives", "30,0").type("negatives", "0,30")
    assert (widget.stat("mistakes in all"), widget.stat("bound")) == ("2", "2")
    assert "w = (30, −30)" in widget.summary
    assert "w = (30, 0)" in widget.press("Previous").summary
    assert "never end" in widget.press("No separator").summary
